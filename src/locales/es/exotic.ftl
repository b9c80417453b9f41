## Aligned Pair Exclusion

name-aligned-pair-exclusion = Exclusión de par alineado
summary-aligned-pair-exclusion =
    Todas las formas de rellenar dos casillas, frente a las que ambas ven.
rule-aligned-pair-exclusion =
    Toma dos casillas que vean, ambas, a dos o más casillas con dos candidatos. Enumera las formas
    de rellenar el par y descarta las que repitan un número en una zona o dejen sin candidatos a una
    de esas casillas. Un candidato que no figure en ninguna de las formas restantes es falso.
note-aligned-pair-exclusion =
    Si todas las casillas están en una misma zona, el caso se deja a los subconjuntos.

## Aligned Triple Exclusion

name-aligned-triple-exclusion = Exclusión de trío alineado
summary-aligned-triple-exclusion =
    Todas las formas de rellenar tres casillas, frente a las que todas ven.
rule-aligned-triple-exclusion =
    Toma tres casillas que vean, todas, a dos o más casillas con tres candidatos como mucho. Enumera
    las formas de rellenar las tres y descarta las que repitan un número en una zona o dejen sin
    candidatos a una de esas casillas. Un candidato que no figure en ninguna de las formas restantes
    es falso.
note-aligned-triple-exclusion =
    Una de las tres casillas ha de tener también tres candidatos como mucho, y ver a una de las
    otras dos. Si todas las casillas están en una misma zona, el caso se deja a los subconjuntos.

aligned = { COUNT($cells) ->
    [2] Las dos casillas { $cells } ven a { $excluders }. Con { OR($targets) }, toda forma de
        rellenar el par repite un número en una zona o deja sin candidatos a { OR($used) }.
   *[other] Las tres casillas { $cells } ven a { $excluders }. Con { OR($targets) }, toda forma de
        rellenar las tres repite un número en una zona o deja sin candidatos a { OR($used) }.
  }
aligned-excluder = { $cell } ({ OR($digits) })
aligned-repeats =
    Con { OR($targets) }, toda forma de rellenar { $cells } repite un número en una zona.
aligned-suppose = Supongamos que { $fact }. Entonces { $options }:
aligned-options = { $cell } es { OR($digits) }
aligned-suppose-repeats =
    Supongamos que { $fact }. Entonces no hay forma de rellenar { $others } sin repetir un número.
aligned-case = Si { $choices }, { $emptied } se queda sin candidatos.
aligned-key = casillas que se rellenan juntas
aligned-key-excluders = casilla que todas ven
aligned-key-emptied = sin candidatos

## Tridagon

name-tridagon = Tridagon
summary-tridagon = Doce casillas en cuatro diagonales, que tres números no pueden llenar.
rule-tridagon =
    En cada una de cuatro cajas que formen un rectángulo, toma las tres casillas de una diagonal,
    que puede salir por un lado de la caja y seguir por el opuesto. Si tres diagonales se inclinan
    hacia un lado y la cuarta hacia el otro, las doce casillas no pueden rellenarse con solo tres
    números. Por tanto, alguno de sus demás candidatos, los guardianes, es verdadero. Si hay un solo
    guardián, se coloca. Si hay varios, es cierto lo que se siga de cada uno de ellos.
note-tridagon =
    La búsqueda admite ocho guardianes en seis casillas, y necesita una casilla con exactamente los
    tres números. Sigue cada guardián por hasta cinco enlaces fuertes.

tridagon =
    Estas cuatro diagonales no pueden rellenarse solo con { $digits }: { CLAUSES($diagonals) }.
    Leídas de arriba abajo, dos diagonales de una misma banda han de recorrer los números en el
    mismo sentido cíclico, o se repetiría uno en una fila. Lo mismo ocurre con dos de una misma
    pila, leídas de izquierda a derecha. Las dos lecturas coinciden en una diagonal descendente y
    son opuestas en una ascendente. Solo la de { $block } es { $is_falling ->
      [yes] descendente
     *[no] ascendente
    }, así que, tras dar la vuelta a las cuatro cajas, un sentido sería su propio opuesto.
tridagon-lone-guardian =
    Por tanto, las doce casillas necesitan el único candidato distinto que tienen, el guardián:
    { $guardian }.
tridagon-guardians =
    Por tanto, las doce casillas necesitan alguno de sus demás candidatos, los guardianes:
    { OR($guardians) }. Con cualquiera de ellos, { $losses }.
tridagon-chain = Si { $assumed }, entonces { CLAUSES($hops) }. Por tanto, { $conclusion }.
tridagon-other-digit = { $cell } no es { $lost }, sino { $digit }
tridagon-other-place = el { $digit } de { $house } no está en { $lost }, sino en { $cell }
tridagon-key-diagonal = diagonal
tridagon-key-guardian = guardián

## SK Loop

name-sk-loop = Bucle SK
summary-sk-loop = Dieciséis casillas en bucle alrededor de cuatro resueltas.
rule-sk-loop =
    Cuatro casillas resueltas, los pivotes, forman un rectángulo sobre cuatro cajas. En cada caja,
    otras dos casillas comparten la fila del pivote y otras dos, su columna. Estas ocho parejas
    forman un bucle en el que cada una comparte línea o caja con sus vecinas. Si a cada una de esas
    ocho zonas se le pueden asignar números de modo que queden cubiertos todos los candidatos y
    haya tantos números como casillas vacías, el bucle los necesita todos, y el resto de cada zona
    pierde los suyos. Lo habitual son dos por zona, pero pueden ser uno o tres, y hasta cuatro de
    las 16 casillas pueden estar resueltas.

sk-loop =
    Un bucle de { $count } casillas vacías rodea los pivotes { $pivots }: son las que comparten
    caja y línea con un pivote.
sk-loop-key-pivot = pivote

## Multi-Sector Locked Set

name-msls = Conjunto bloqueado multisector
summary-msls = Las casillas donde unas filas cruzan unas columnas, como un gran subconjunto.
rule-msls =
    Toma las casillas vacías donde unas filas se cruzan con unas columnas. Cuenta cada número según
    el mínimo de filas, columnas y cajas que abarquen sus candidatos en ellas, ya que cada una de
    esas zonas puede aportarlo una vez. Si la suma es justo la cantidad de casillas, estas los
    necesitan todos, como un gran conjunto desnudo, y el resto de cada zona pierde sus números.
note-msls =
    La búsqueda toma de tres a seis líneas en cada dirección, con doce o más casillas vacías y como
    mucho cuatro resueltas, siempre que, al contar cada número por las filas o por las columnas en
    que falta, la suma no se aleje en más de dos de la cantidad de casillas.

msls = Tomemos las { $count } casillas vacías donde { $rows } se cruzan con { $columns }.

## The count that ends an SK loop or a multi-sector locked set

locked-set-count =
    Todos sus candidatos están entre estos: { CLAUSES($supplies) }. Una zona solo puede aportar
    cada número una vez, lo que da { $count } números para { $count } casillas. Todos hacen falta
    ahí, y no queda ninguno para el resto de su zona.
locked-set-supply = { $digits } en { $house }
locked-set-recount = Los { $digit } también pueden contarse en { $houses }.
locked-set-overlap = { COUNT($candidates) ->
    [one] { $candidates } gastaría dos zonas a la vez, y faltaría un número.
   *[other] { $candidates } gastarían, cada uno, dos zonas a la vez, y faltaría un número.
  }
locked-set-key = { $kind ->
    [row] contado por fila
    [column] contado por columna
   *[box] contado por caja
  }

## Junior Exocet

name-junior-exocet = Junior Exocet
summary-junior-exocet = Dos casillas cuyos números han de repetirse en otras dos lejanas.
rule-junior-exocet =
    Dos casillas que comparten caja y línea, la base, reúnen hasta cinco candidatos. Tres líneas
    transversales cruzan su banda: una por la tercera casilla junto a ellas, y una en cada una de
    las otras cajas, donde solo una casilla que no ve la base, el objetivo, admite números de la
    base. Si, fuera de la banda, bastan dos zonas para abarcar las posiciones de cada número de la
    base en esas transversales, los objetivos contienen los mismos dos números que la base. Por
    tanto, pierden todos los demás, y la base pierde los que no tenga ningún objetivo. El número de
    un objetivo reaparece además en una de las dos casillas espejo de la caja del otro objetivo, y
    dos veces en las transversales fuera de la banda. Un objetivo puede constar de dos casillas, si
    otro número ha de ocupar una de ellas.

name-double-exocet = Exocet doble
summary-double-exocet = Dos Exocets en una misma banda.
rule-double-exocet =
    Dos Junior Exocets están en una misma banda, sus bases reúnen cuatro números y ninguno puede
    estar en ambas. Entonces cada uno de los cuatro está en una base, en uno de sus objetivos y dos
    veces en sus transversales fuera de la banda, y se elimina de las casillas que eso descarta en
    cualquier caso.

exocet-base = { COUNT($digits) ->
    [2] La base, { $base }, contiene { $digits }.
   *[other] La base, { $base }, contiene dos de los números { $digits }.
  }
exocet-lines =
    Las transversales ({ $lines }) necesitan tres veces cada uno de esos números. Fuera de la
    { $kind ->
      [row] banda
     *[column] pila
    } de la base caben como mucho dos, porque allí cada número está confinado:
    { CLAUSES($covers) }.
exocet-cover = el { $digit }, en { $houses }
exocet-no-cover = el { $digit } no cabe en ninguna casilla
exocet-targets =
    Dentro de la { $kind ->
      [row] banda
     *[column] pila
    }, las únicas posiciones para el tercero que no ven la base son los objetivos, { $targets }.
exocet-locked-digit = Una de las casillas { $cells } es el { $digit } de { $house }.
exocet-repeats = Por tanto, los objetivos repiten los dos números de la base.
exocet-no-room = Así, no queda sitio para otros números: { $losses }.
exocet-not-in-targets = Ningún objetivo puede ser { NOR($digits) }, así que la base tampoco.
exocet-mirror =
    Un número de la base que esté en { $cell } queda agotado en { $lines }, y el objetivo de
    { $cross_line } tiene el otro número de la base. Por tanto, { $block } ha de tener el número de
    { $cell } en una casilla espejo, { OR($mirror) }.
exocet-no-mirror = Ninguna de las dos puede ser { NOR($digits) }, así que { $cell } tampoco.
exocet-one-mirror =
    Solo { $mirror } puede coincidir con { $cell }, así que también es { OR($digits) }.
exocet-full-mirror = La otra casilla espejo es el { $digit } de { $house }, así que { $losses }.
exocet-crowded =
    Con el { $digit } en { OR($cells) }, { $lines } necesitarían ambas su { $digit } fuera de la
    { $kind ->
      [row] banda
     *[column] pila
    }, donde solo cabe en { $house }.
exocet-crowded-out =
    Con el { $digit } en { OR($cells) }, { $lines } necesitarían ambas su { $digit } fuera de la
    { $kind ->
      [row] banda
     *[column] pila
    }, donde no cabe.
exocet-only-digit =
    Uno de los dos es el { $digit }, ya que ningún otro número de la base cabe en { NOR($cells) }.
exocet-no-third = Uno de los dos es el { $digit }, ya que la base no tiene un tercer candidato.
exocet-in-sight = { COUNT($cells) ->
    [one] { $cells } ve todos los { $digit } de la base o todos los { $digit } de los objetivos.
   *[other] { $cells } ven, cada una, todos los { $digit } de la base o todos los { $digit } de los
        objetivos.
  }
exocet-covers-used =
    Solo un objetivo es { $digit }, así que las transversales tienen otros dos fuera de la
    { $kind ->
      [row] banda
     *[column] pila
    }. Estos agotan cualquier par de zonas que confine allí los { $digit }, con lo que no queda
    ningún { $digit } para { NOR($cells) }.
exocet-second =
    Un segundo Exocet tiene la base en { $base }, los objetivos en { $targets }, y como
    transversales, { $lines }, que confinan sus números del mismo modo: { CLAUSES($covers) }.
exocet-bases-in-line =
    Ambas bases están en { $line }, así que entre las dos usan todos los números: { $digits }.
exocet-bases-clash =
    Un número presente en ambas bases chocaría en sus objetivos, así que entre las dos los usan
    todos: { $digits }.
exocet-double =
    Cada uno de los cuatro está entonces en una base, en uno de sus objetivos y dos veces en sus
    transversales fuera de la { $kind ->
      [row] banda
     *[column] pila
    }: una en cada zona de cualquier par que lo confine.
exocet-double-clears =
    Eso lo descarta del resto de esas zonas y de las casillas que ven todas sus posiciones en esa base
    o en esos objetivos: { $losses }.
exocet-key-base = base
exocet-key-target = objetivo
exocet-key-line = transversal
exocet-key-mirror = casilla espejo

## Incompatible Pair

name-incompatible-pair = Par incompatible
summary-incompatible-pair = Dos números que no pueden estar juntos en la base de un Exocet.
rule-incompatible-pair =
    Los objetivos de un Junior Exocet repiten los dos números de su base. Al poner uno de ellos en
    un objetivo, casi todas sus demás posiciones quedan forzadas. Dos números son incompatibles si
    entonces necesitan la misma casilla, o si ambos caen en dos casillas que forman un rectángulo
    con la base, donde intercambiarlos daría una segunda solución. Un candidato de la base o de los
    objetivos se elimina si todos los pares de los que podría formar parte son incompatibles.

exocet-pairs = { COUNT($pairs) ->
    [one] Con el { $digits } en { OR($cells) }, los objetivos { $targets } serían { $pairs }, en ese
        orden. Ese par falla, así que { $losses }.
   *[other] Con el { $digits } en { OR($cells) }, los objetivos { $targets } serían { OR($pairs) },
        en ese orden. Todos esos pares fallan, así que { $losses }.
  }
exocet-pair = { $first }/{ $second }
exocet-pair-deadly =
    Un rectángulo con solo esos dos sería un patrón mortal, porque intercambiarlos daría una
    segunda solución.
exocet-pair-case = Si { $assumed }, entonces { $conflict }:
exocet-pair-rectangle = { $digits } ocupan { $cells }, y forman un rectángulo mortal con la base
exocet-pair-spread =
    Con { $start } y en la base, pero no en el otro objetivo: { CLAUSES($clauses) }.
exocet-pair-as-before = Con { $start }, como antes, { $outcome }.
exocet-key-facing = rectángulo con la base
exocet-key-left = posiciones que quedan
