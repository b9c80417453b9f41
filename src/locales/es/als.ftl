## Sue de Coq

name-sue-de-coq = Sue de Coq
summary-sue-de-coq =
    Casillas del cruce de una caja y una línea, completadas con un conjunto en cada una.
rule-sue-de-coq =
    Toma dos o tres casillas del cruce de una caja y una línea que reúnan al menos dos números más
    que casillas. Añade casillas de la línea y casillas de la caja, sin que unas y otras compartan
    ninguno de esos números, hasta tener tantas casillas como números; un número nuevo que aporten
    ambos añadidos cuenta dos veces. Ninguno puede usarse más veces de las que cuenta, así que se
    usan todos. El resto de la línea pierde los números que han de caer en la línea, y el resto de
    la caja, los que han de caer en la caja.

## ALS-XZ

name-als-xz = ALS-XZ
summary-als-xz = Dos conjuntos, enlazados por un número.
rule-als-xz =
    Un conjunto casi bloqueado (ALS) es un grupo de N casillas de una zona que reúnen N+1 números.
    Toma dos de esos conjuntos en los que todas las posiciones de un número «x» se vean entre sí.
    Uno de ellos se queda sin «x», y por tanto contiene todos sus demás números. Si ambos tienen un
    número «z», una casilla que vea todos sus «z» no es «z». Si son dos los números que enlazan así
    los conjuntos, cada conjunto se lleva uno, y los demás números quedan bloqueados en su conjunto.

## Doubly Linked ALS-XZ

name-doubly-linked-als-xz = ALS-XZ con doble enlace
summary-doubly-linked-als-xz = Dos conjuntos, enlazados por dos números.
rule-doubly-linked-als-xz =
    Dos conjuntos casi bloqueados están enlazados por dos números, cada uno de los cuales solo
    puede estar en un conjunto. Ningún conjunto puede prescindir de ambos, así que cada uno
    contiene uno de los dos y todos sus demás números. Una casilla que vea todas las posiciones de
    un número de enlace en ambos conjuntos, o las de otro número en su propio conjunto, no puede
    ser ese número.

## WXYZ-Wing of two sets

name-wxyz-wing-als = WXYZ-Wing de dos conjuntos
summary-wxyz-wing-als = Dos conjuntos que suman cuatro casillas y cuatro números.
rule-wxyz-wing-als =
    Dos conjuntos enlazados que suman cuatro casillas y cuatro números. Solo un número, «z», puede
    repetirse en ellas, así que los demás no bastan para llenarlas y alguna es «z». Una casilla que
    vea todos los «z» de los conjuntos no es «z». A diferencia del WXYZ-Wing propiamente dicho, no
    hace falta que una casilla vea a las otras tres.

## VWXYZ-Wing

name-vwxyz-wing = VWXYZ-Wing
summary-vwxyz-wing = Dos conjuntos que suman cinco casillas y cinco números.
rule-vwxyz-wing =
    Dos conjuntos enlazados que suman cinco casillas y cinco números. Solo un número, «z», puede
    repetirse en ellas, así que los demás no bastan para llenarlas y alguna es «z». Una casilla que
    vea todos los «z» de los conjuntos no es «z».

## UVWXYZ-Wing

name-uvwxyz-wing = UVWXYZ-Wing
summary-uvwxyz-wing = Dos conjuntos que suman seis casillas y seis números.
rule-uvwxyz-wing =
    Dos conjuntos enlazados que suman seis casillas y seis números. Solo un número, «z», puede
    repetirse en ellas, así que los demás no bastan para llenarlas y alguna es «z». Una casilla que
    vea todos los «z» de los conjuntos no es «z».

## ALS-XY-Wing

name-als-xy-wing = ALS-XY-Wing
summary-als-xy-wing = Tres conjuntos seguidos.
rule-als-xy-wing =
    Toma tres conjuntos casi bloqueados. Todas las posiciones de un número «x» en el primero y el
    central se ven entre sí, y lo mismo ocurre con las de otro número «y» en el central y el último.
    El central contiene «x» o «y», así que uno de los exteriores pierde ese número y contiene todos
    los demás. Si los dos exteriores tienen un número «z», una casilla que vea todos sus «z» no es
    «z».

## ALS Chain

name-als-chain = Cadena de ALS
summary-als-chain = Cuatro o más conjuntos seguidos.
rule-als-chain =
    Toma cuatro o más conjuntos casi bloqueados, cada uno enlazado con el siguiente por un número
    cuyas posiciones en ambos se vean todas entre sí, y nunca por el mismo dos veces seguidas. Si al
    primero le falta un número «z», cada conjunto le quita un número al siguiente, hasta que el
    último ha de contener «z». Por tanto, una casilla que vea todos los «z» del primero y del último
    no es «z».

## Death Blossom

name-death-blossom = Death Blossom
summary-death-blossom = Una casilla, con un conjunto para cada uno de sus candidatos.
rule-death-blossom =
    Toma una casilla, el tallo, y para cada uno de sus números un conjunto casi bloqueado, un
    pétalo, en el que el tallo vea todas las posiciones de ese número. Sea cual sea el número del
    tallo, un pétalo pierde un número y contiene todos los demás. Si todos los pétalos tienen un
    número «z», una casilla que vea todos sus «z» no es «z». El tallo también puede tener «z», sin
    pétalo, si la casilla lo ve también a él.
note-death-blossom = Cada eliminación se muestra con sus pétalos más pequeños.

## Steps: almost locked sets

als-set = { COUNT($cells) ->
    [one] Conjunto { $letter }: { $cells } es { OR($digits) }.
   *[other] Conjunto { $letter }: { $cells } contienen { WORDS(COUNT($cells)) } de los números
        { $digits }.
  }
als-clash = el { $digit } del conjunto A ({ OR($first) }) ve al del conjunto B ({ OR($second) })
als-one-link =
    Como { $clash }, uno de los conjuntos se queda sin { $digit } y contiene todos sus demás
    números.
als-two-links =
    { CLAUSES($clashes) }. Ningún conjunto puede prescindir a la vez de { $digits }, así que cada
    uno contiene solo uno de los dos, y todos sus demás números.
sue-de-coq = En el cruce de { $line } con { $block }, { $cells } solo admiten { $digits }.
sue-de-coq-addition = De { $house } añadimos { $cells }, con solo { $digits }.
sue-de-coq-count = { COUNT($twice) ->
    [0] En estas { WORDS($count) } casillas cada número se limita a una zona y no puede repetirse,
        así que se usan todos: { $once }.
   *[other] En estas { WORDS($count) } casillas solo { COUNT($twice) ->
        [one] puede repetirse el
       *[other] pueden repetirse
      } { $twice }, una vez en cada zona. Por tanto, las casillas usan { $once } una vez, y
        { $twice }, dos veces.
  }
sue-de-coq-gain =
    Con eso { $house } ya tiene { COUNT($digits) ->
      [one] su
     *[other] sus
    } { $digits }, así que { $losses }.
death-blossom = { $has_digit ->
    [yes] El tallo { $stem } es { OR($options) }. Salvo que él mismo sea { $digit }, fuerza un
        { $digit } en uno de sus pétalos.
   *[no] El tallo { $stem } es { OR($options) }, y cada opción fuerza un { $digit } en uno de sus
        pétalos.
  }
death-blossom-case = { COUNT($cells) ->
    [one] Si { $stem } es { $choice }, el pétalo { $cells } es { $digit }.
   *[other] Si { $stem } es { $choice }, al pétalo de { $cells } le quedan { $left }, lo que lleva
        el { $digit } a { OR($places) }.
  }
