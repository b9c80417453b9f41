## Continuous Loop

name-continuous-loop = Bucle continuo
summary-continuous-loop = Una cadena que se cierra, de modo que todos sus enlaces débiles eliminan.
rule-continuous-loop =
    Dos candidatos tienen un enlace fuerte si son los únicos de una casilla o las únicas posiciones
    de un número en una zona, y un enlace débil si no pueden ser ambos verdaderos. Cuando los
    enlaces fuertes y débiles se alternan en un bucle cerrado, es verdadero un candidato de cada
    dos, en un sentido o en el otro. Así, cada enlace débil tiene un extremo verdadero, y se
    elimina todo lo que choque con sus dos extremos.

## X-Cycle

name-x-cycle = Ciclo X
summary-x-cycle = Un bucle de un solo número.
rule-x-cycle =
    Un bucle de un solo número, por zonas en las que solo tiene dos posiciones. El número ocupa una
    posición de cada dos, en un sentido o en el otro. Por tanto, allí donde el bucle pasa de una de
    esas zonas a la siguiente, se elimina de las casillas que vean ambas posiciones.

## XY-Ring

name-xy-ring = XY-Ring
summary-xy-ring = Un bucle de casillas con dos candidatos.
rule-xy-ring =
    Un bucle de casillas con dos candidatos, cada una de las cuales ve a la siguiente y comparte un
    número con ella. Cada número compartido está en una de sus dos casillas, así que se elimina de
    las que vean a ambas.

## M-Ring

name-m-ring = M-Ring
summary-m-ring = Un bucle de una casilla y dos zonas.
rule-m-ring =
    Un M-Wing cuyos extremos se ven, lo que cierra un bucle. Cada uno de sus tres enlaces débiles
    tiene entonces un extremo verdadero, y se elimina todo lo que choque con los dos extremos de
    alguno.

## W-Ring

name-w-ring = W-Ring
summary-w-ring = Un bucle de dos casillas iguales y una o dos zonas.
rule-w-ring =
    Un W-Wing cuyas dos casillas tampoco pueden ser ambas «z», porque se ven o porque una segunda
    zona las enlaza mediante «z». Entonces una es «x» y la otra «z». Cada enlace débil del bucle
    tiene un extremo verdadero, y se elimina todo lo que choque con los dos extremos de alguno.

## X-Chain

name-x-chain = Cadena X
summary-x-chain = Todos los enlaces fuertes son zonas, con un solo número.
rule-x-chain =
    Toma zonas en las que un número tenga solo dos posiciones y únelas de modo que una posición de
    cada una vea a una de la siguiente. Si el número no está en la primera posición, está en una de
    cada dos a partir de ella, hasta la última. Por tanto, ocupa uno de los extremos de la cadena,
    y se elimina de las casillas que vean ambos.

## XY-Chain

name-xy-chain = Cadena XY
summary-xy-chain = Todos los enlaces fuertes son casillas.
rule-xy-chain =
    Toma casillas con dos candidatos, cada una de las cuales vea a la siguiente y comparta un
    número con ella, de modo que en ambos extremos quede libre el mismo número. Si la primera
    casilla no es ese número, cada una fuerza a la siguiente hasta que lo es la última. Por tanto,
    se elimina de las casillas que vean ambos extremos.

## Alternating Inference Chain

name-aic = Cadena de inferencias alternas
summary-aic = Enlaces fuertes de ambos tipos, con cualesquiera números.
rule-aic =
    Dos candidatos tienen un enlace fuerte si son los únicos de una casilla o las únicas posiciones
    de un número en una zona, y un enlace débil si no pueden ser ambos verdaderos. En una cadena que
    alterna los dos tipos, y que empieza y acaba con un enlace fuerte, uno de los extremos es
    verdadero. Se elimina todo lo que choque con ambos extremos y, si son el mismo candidato, se
    coloca.
note-aic =
    Las cadenas de cualquier tipo pueden tener cualquier longitud, pero entre dos extremos dados
    solo se muestra la más corta.

## M-Wing

name-m-wing = M-Wing
summary-m-wing = Tres enlaces fuertes: casilla, zona, zona.
rule-m-wing =
    Una cadena de tres enlaces fuertes: una casilla con dos candidatos y, después, dos zonas con
    dos posiciones para un número. Lo habitual es que la casilla sea «x» o «y». Si es «y», la
    primera zona lleva su «y» a cierta casilla, que entonces no es «x», y la segunda lleva su «x» a
    otra. Uno de los extremos es verdadero, así que se elimina todo lo que choque con ambos.

## S-Wing

name-s-wing = S-Wing
summary-s-wing = Tres enlaces fuertes: zona, casilla, zona.
rule-s-wing =
    Una cadena de tres enlaces fuertes, en cuyo centro hay una casilla que es «x» o «y». Esta ve
    una de las dos posiciones de «x» en una zona y una de las dos de «y» en otra. Sea cual sea su
    número, la otra posición de ese número es verdadera, así que se elimina todo lo que choque con
    esas dos.

## H-Wing

name-h-wing = H-Wing
summary-h-wing = Tres enlaces fuertes: casilla, casilla, zona.
rule-h-wing =
    Una cadena de tres enlaces fuertes: dos casillas con dos candidatos cada una y, después, una
    zona con dos posiciones para un número. Si la primera casilla no es su número exterior, fuerza
    a la segunda, que descarta una posición de la zona. Por tanto, es verdadero ese número o lo es
    la otra posición, y se elimina todo lo que choque con ambos.

## L-Wing

name-l-wing = L-Wing
summary-l-wing = Tres enlaces fuertes: zona, zona, zona.
rule-l-wing =
    Una cadena de tres enlaces fuertes, cada uno una zona con dos posiciones para un número, sobre
    dos o tres números. La cadena cambia de número en una casilla común a dos de los enlaces. Uno
    de los extremos es verdadero, así que se elimina todo lo que choque con ambos.

## Grouped Chain

name-grouped-aic = Cadena con grupos
summary-grouped-aic = Un enlace puede terminar en un grupo de posiciones.
rule-grouped-aic =
    Una cadena o un bucle de enlaces alternos en que un nodo puede ser un grupo: las dos o tres
    posiciones de un número en el cruce de una caja y una línea. El grupo es verdadero si lo es
    alguna de ellas, y choca con ese número en toda casilla que las vea todas.

## Grouped Skyscraper

name-grouped-skyscraper = Rascacielos con grupos
summary-grouped-skyscraper = Un rascacielos con un grupo por tejado.
rule-grouped-skyscraper =
    Un rascacielos en el que un tejado es un grupo: dos o tres posiciones del número en una misma
    caja de su línea. El número está en uno de los tejados, así que se elimina de las casillas que
    vean todas las posiciones de ambos.

## Grouped Two-String Kite

name-grouped-kite = Cometa de dos cuerdas con grupos
summary-grouped-kite = Una cometa de dos cuerdas con un grupo por extremo.
rule-grouped-kite =
    Una cometa de dos cuerdas en la que un extremo de la fila o de la columna es un grupo: dos o
    tres posiciones del número en una misma caja. El número está en uno de los extremos lejanos, así
    que se elimina de las casillas que vean todas las posiciones de ambos.

## Grouped X-Chain

name-grouped-x-chain = Cadena X con grupos
summary-grouped-x-chain = Cualquier otra cadena de un solo número con un grupo.
rule-grouped-x-chain =
    Una cadena X en la que una posición puede ser un grupo: dos o tres posiciones del número en el
    cruce de una caja y una línea. El número está en uno de los extremos, así que se elimina de las
    casillas que vean todas las posiciones de ambos.

## Chain with Almost Locked Sets

name-als-aic = Cadena con conjuntos casi bloqueados
summary-als-aic = Un enlace fuerte puede ser un conjunto casi bloqueado.
rule-als-aic =
    Una cadena o un bucle de enlaces alternos en que un enlace fuerte puede ser un conjunto casi
    bloqueado: N casillas de una zona que reúnen N+1 números. Si les falta un número, contienen
    todos los demás. En un bucle, al conjunto le falta uno de sus dos números de enlace, así que
    los demás también quedan bloqueados en él.

## ALS-W-Wing

name-als-w-wing = ALS-W-Wing
summary-als-w-wing = Un W-Wing con un conjunto por ala.
rule-als-w-wing =
    Un W-Wing en el que un ala, o las dos, es un conjunto casi bloqueado. Cada posición de «x» en
    cierta zona ve todos los «x» de un ala, así que una de las alas se queda sin «x» y contiene
    todos sus demás números. Si ambas tienen un número «z», una casilla que vea todos sus «z» no es
    «z».

## Steps: chains. There is a sentence for each strong link, and $first marks the opening one.

chain-grouped-name = { $name } con grupos
chain-cell = { $first ->
    [yes] Si { $cell } no es { $lost }, es { $digit }.
   *[no] Entonces { $cell } no es { $lost }, luego es { $digit }.
  }
chain-house = { $first ->
    [yes] Si { $denial }, { $place }.
   *[no] Entonces { $denial }, luego { $place }.
  }
chain-set = { $first ->
    [yes] Si { $denial }, a { $cells } les quedan { $left }, lo que lleva el { $digit } a
        { OR($places) }.
   *[no] Entonces { $denial }, luego a { $cells } les quedan { $left }, lo que lleva el { $digit }
        a { OR($places) }.
  }
chain-whole-set = { $first ->
    [yes] Si { $cells } no son { $lost }, les quedan { $left }, lo que lleva el { $digit } a
        { OR($places) }.
   *[no] Entonces { $cells } no son { $lost }, luego les quedan { $left }, lo que lleva el
        { $digit } a { OR($places) }.
  }
chain-lettered-set = { $first ->
    [yes] Si { $denial }, el conjunto { $letter } contiene { $left }, con el { $digit } en
        { OR($places) }.
   *[no] Entonces { $denial }, luego el conjunto { $letter } contiene { $left }, con el { $digit }
        en { OR($places) }.
  }
chain-summary = Si { $start }, { WORDS($count) } enlaces fuertes sucesivos muestran que { $end }.
chain-ends = Por tanto, { $ends }, y en cualquier caso { $losses }.
chain-places =
    Suponer que { $cell } no es { $digit } lleva a que sí lo es, así que { $cell } es { $digit }.
chain-returns = Eso contradice el punto de partida, así que { $fact } y, por tanto, { $losses }.
chain-closes =
    Entonces { $denied }, lo que cierra el bucle. Si, en cambio, { $granted }, los mismos enlaces
    se recorren en sentido contrario, así que cada enlace débil tiene un extremo verdadero.
chain-gain = { $certainty }, así que { $losses }.

## What a key calls the parts of these patterns

chains-key-supposed-false = se supone falso
chains-key-then-true = entonces verdadero
chains-key-then-false = entonces falso
chains-key-one-holds = uno de estos es verdadero
chains-key-one-is = una de estas es { $digit }
chains-key-not-both = no son ambas { $digit }
chains-key-almost-locked-set = conjunto casi bloqueado
chains-key-sets = { COUNT($letters) ->
    [one] conjunto { $letters }
   *[other] conjuntos { $letters }
  }
chains-key-pivot = pivote
chains-key-wing = ala
chains-key-rest-of-trio = resto de las tres casillas
chains-key-stem = tallo
chains-key-petal = pétalo
chains-key-crossing = cruce de las zonas
chains-key-added-from = añadido de { $house }
chains-key-pair = par
chains-key-digits-of = { $digits } de { $house }
chains-key-without = aquí no hay { NOR($digits) }
chains-key-one-digit = un número
chains-key-other-digit = el otro número
chains-key-places = { COUNT($digits) ->
    [one] posiciones del { $digits }
   *[other] posiciones de { $digits }
  }
chains-key-cover = zonas que cubren los { $digit }
chains-key-fin = aleta
