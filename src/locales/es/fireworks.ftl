## Fireworks

firework =
    Los números { $digits } son fireworks: fuera de { $block }, no caben en { $row } salvo en
    { $row_leaf }, ni en { $column } salvo en { $column_leaf }. Si uno de ellos no está en ninguna
    de estas dos hojas, ambas líneas lo necesitan dentro de { $block }, así que va donde se cruzan,
    en el tallo { $stem }.
firework-another =
    Del mismo modo, { $digits } son fireworks en { $row } y { $column }, con el tallo { $stem } y
    las hojas { $leaves }.
firework-needs-leaf =
    El tallo no puede ser a la vez { $digits }, así que uno de los dos necesita una hoja.
firework-stem = El tallo { $stem } es { OR($digits) }, así que no es { NOR($lost) }.
firework-far = { COUNT($digits) ->
    [one] Como el { $digits } ocupa como mucho una de las hojas { $leaves }, { $row } o { $column }
        lo necesita dentro de { $block }. Ya no puede ir en las casillas de la caja ajenas a esas
        líneas, así que { $losses }.
   *[other] Como { $digits } ocupan cada uno como mucho una de las hojas { $leaves }, a cada uno lo
        necesita { $row } o { $column } dentro de { $block }. Ya no pueden ir en las casillas de la
        caja ajenas a esas líneas, así que { $losses }.
  }
firework-key-stem = tallo
firework-key-leaves = hoja
firework-key-corner = esquina
firework-key-wings = ala
firework-key-link = esquina, y la otra posición del { $digit } en su línea

## Firework Triple

name-firework-triple = Firework Triple
summary-firework-triple = Tres fireworks llenan el tallo y las dos hojas.
rule-firework-triple =
    Tres números, «x», «y» y «z», son fireworks con el mismo tallo y las mismas hojas. Cada uno ha
    de estar en una de esas tres casillas, así que las llenan y no dejan sitio en ellas para ningún
    otro número. Ninguno de los tres está en ambas hojas, así que la caja tiene cada uno en la fila
    o la columna del tallo, y sus otras cuatro casillas los pierden.
firework-triple =
    Por tanto, { $digits } han de ir en { $cells }, y llenan esas tres casillas, uno en cada una.
firework-triple-full = No queda sitio para otro número, así que { $losses }.

## Firework L-Wing

name-firework-l-wing = Firework L-Wing
summary-firework-l-wing =
    Dos fireworks, y un tercer número en la esquina o en una hoja. La otra hoja lo pierde.
rule-firework-l-wing =
    Dos números, «x» e «y», son fireworks con el mismo tallo y las mismas hojas. El tallo no puede
    llevar ambos, así que uno necesita una hoja. Un tercer número, «z», tiene solo dos posiciones en
    una línea: una hoja y la esquina opuesta al tallo. Si la otra hoja fuera «z», la esquina no
    podría serlo, así que ambas hojas serían «z» y no quedaría ninguna para «x» ni «y». Por tanto,
    la otra hoja no es «z».
firework-l-wing =
    En { $line }, el { $digit } solo cabe en { $corner } y en la hoja { $leaf }. Si { $target }
    fuera { $digit }, { $corner } no podría serlo, así que { $leaf } también sería { $digit } y no
    quedaría ninguna hoja para { NOR($digits) }.

## Firework ALP

name-firework-alp = Firework ALP
summary-firework-alp = Dos fireworks, y una esquina con solo esos dos. El tallo conserva solo esos.
rule-firework-alp =
    Dos números, «x» e «y», son fireworks con el mismo tallo y las mismas hojas, y la esquina
    opuesta al tallo tiene solo «x» e «y»: un par casi bloqueado, o ALP. La esquina ve ambas hojas,
    así que el número que tome no está en ninguna de ellas, y ha de estar en el tallo. Por tanto, el
    tallo es «x» o «y», y pierde sus demás candidatos.
firework-alp =
    La esquina { $corner } es { OR($digits) } y ve ambas hojas. El número que tome no estará
    entonces en ninguna hoja, y sí en el tallo. Por tanto, { $stem } también es { OR($digits) }, y
    no puede ser { NOR($lost) }.

## Firework W-Wing

name-firework-w-wing = Firework W-Wing
summary-firework-w-wing = Dos fireworks, y dos alas con solo esos dos. La esquina pierde ambos.
rule-firework-w-wing =
    Dos números, «x» e «y», son fireworks con el mismo tallo y las mismas hojas. El tallo no puede
    llevar ambos, así que uno necesita una hoja. Cada línea que va de una hoja a la esquina opuesta
    al tallo tiene un ala: otra casilla con solo «x» e «y». Si la esquina tomara uno, ambas alas
    tomarían el otro, y las hojas no podrían tener ninguno. Por tanto, la esquina no es «x» ni «y».
firework-w-wing =
    Las alas { $wings } solo pueden ser { OR($digits) }. Si la esquina { $corner } fuera
    { $digit }, ambas alas serían { $other }. Cada hoja ve la esquina y un ala, así que no quedaría
    ninguna hoja para { NOR($digits) }.
firework-w-wing-again = Lo mismo ocurriría si { $corner } fuera { $digit }.

## Firework Quadruple

name-firework-quadruple = Firework Quadruple
summary-firework-quadruple = Dos pares de fireworks, con tallos opuestos y las mismas hojas.
rule-firework-quadruple =
    Dos fireworks, «x» e «y», tienen el tallo en una esquina de un rectángulo, y otros dos, «w» y
    «z», en la opuesta, con las mismas dos hojas. En un tallo solo cabe un número, así que cada par
    necesita una hoja, y ocupa justo esa hoja y su propio tallo. Los tallos conservan solo su par;
    las hojas, solo los cuatro números; y la caja de cada tallo pierde su par fuera de las líneas
    del tallo.
firework-quadruple =
    En un tallo solo cabe un número, así que cada par necesita una de las hojas { $leaves }. Con
    eso se agotan ambas hojas, y cada par tiene su otro número en su tallo.
firework-quadruple-leaves =
    Las hojas contienen dos de los números { $digits }, así que { $losses }.

## Firework Double ALP

name-firework-double-alp = Firework Double ALP
summary-firework-double-alp = Dos ALP con los mismos números y la misma esquina.
rule-firework-double-alp =
    Dos números, «x» e «y», son fireworks en dos tallos con una misma esquina opuesta, que tiene
    solo «x» e «y». Ambos tallos llevan el número de la esquina, y el otro número ocupa una hoja de
    cada uno: una en la fila de la esquina y otra en su columna. Los tallos pierden sus demás
    candidatos. El resto de las líneas de la esquina pierde «x» e «y», y también la caja de cada
    tallo fuera de las líneas de este.
firework-double-alp =
    La esquina { $corner } es { OR($digits) } y ve las cuatro hojas, así que ambos tallos llevan el
    mismo número que ella.
firework-double-alp-leaves =
    El otro número necesita entonces una hoja de cada tallo. Las cuatro hojas están en { $row } y
    { $column }, así que ocupa solo dos: una en cada una de esas líneas.
firework-double-alp-line =
    { $line } tiene uno de los números { $digits } en { $corner } y el otro en { OR($leaves) }, así
    que { $losses }.
