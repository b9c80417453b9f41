## Fireworks

firework-definition =
    Toma una casilla, el tallo, y recorre su fila y su columna fuera de su caja. Un número que
    tenga como mucho una posición en cada una, las dos hojas, es un firework. Ha de estar en una
    hoja o en el tallo: si falta en ambas hojas, las dos líneas lo necesitan dentro de la caja, que
    solo lo tiene una vez.
firework =
    Los números { $digits } son fireworks: fuera de { $block }, en { $row } solo caben en
    { $row_leaf }, y en { $column }, solo en { $column_leaf }. Si uno de ellos no está en ninguna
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
firework-key = fireworks { $digits }, con el tallo { $stem }
firework-key-stem = tallo
firework-key-leaves = hojas
firework-key-corner = esquina
firework-key-wings = alas
firework-key-link = únicas posiciones del { $digit } en una línea
firework-key-crowded = tallo, que no puede ser a la vez { $digits }

## Firework Triple

name-firework-triple = Firework Triple
rule-firework-triple =
    { firework-definition } Tres fireworks con el mismo tallo y las mismas hojas llenan esas tres
    casillas, sin dejar sitio en ellas para ningún otro número. Ninguno de los tres está en ambas
    hojas, así que la caja tiene cada uno en una de las dos líneas, y sus otras cuatro casillas los
    pierden.
firework-triple =
    Por tanto, { $digits } han de ir en { $cells }, y llenan esas tres casillas, uno en cada una.
firework-triple-full = No queda sitio para otro número, así que { $losses }.

## Firework L-Wing

name-firework-l-wing = Firework L-Wing
rule-firework-l-wing =
    { firework-definition } Cuando dos fireworks comparten tallo y hojas, uno de ellos necesita una
    hoja. Supón ahora que un tercer número tiene solo dos posiciones en una línea: una hoja y la
    esquina opuesta al tallo. Si la otra hoja tomara ese número, la esquina no podría, y lo
    tendrían ambas hojas. Por tanto, la otra hoja pierde el tercer número.
firework-l-wing =
    En { $line }, el { $digit } solo cabe en { $corner } y en la hoja { $leaf }. Si { $target }
    fuera { $digit }, { $corner } no podría serlo, así que { $leaf } también sería { $digit } y no
    quedaría ninguna hoja para { NOR($digits) }.

## Firework ALP

name-firework-alp = Firework ALP
rule-firework-alp =
    { firework-definition } Supón que dos fireworks comparten tallo y hojas, y que la esquina
    opuesta al tallo tiene solo esos dos números: un par casi bloqueado. La esquina ve ambas hojas,
    así que el número que tome está también en el tallo. El tallo pierde sus demás candidatos.
firework-alp =
    La esquina { $corner } es { OR($digits) } y ve ambas hojas. El número que tome no estará
    entonces en ninguna hoja, y sí en el tallo. Por tanto, { $stem } también es { OR($digits) }, y
    no puede ser { NOR($lost) }.

## Firework W-Wing

name-firework-w-wing = Firework W-Wing
rule-firework-w-wing =
    { firework-definition } Cuando dos fireworks comparten tallo y hojas, uno de ellos necesita una
    hoja. Supón ahora que cada línea que va de una hoja a la esquina opuesta al tallo tiene un ala:
    otra casilla con solo esos dos números. Si la esquina tomara uno, ambas alas tomarían el otro,
    y las hojas no podrían tener ninguno. Por tanto, la esquina pierde los dos números.
firework-w-wing =
    Las alas { $wings } solo pueden ser { OR($digits) }. Si la esquina { $corner } fuera
    { $digit }, ambas alas serían { $other }. Cada hoja ve la esquina y un ala, así que no quedaría
    ninguna hoja para { NOR($digits) }.
firework-w-wing-again = Lo mismo ocurriría si { $corner } fuera { $digit }.

## Firework Quadruple

name-firework-quadruple = Firework Quadruple
rule-firework-quadruple =
    { firework-definition } Supón que dos fireworks tienen el tallo en una esquina de un
    rectángulo, y otros dos en la opuesta, con las mismas dos hojas. Cada par necesita una hoja,
    así que cada uno ocupa una hoja y su propio tallo. Los tallos conservan solo su par; las hojas,
    solo los cuatro números; y la caja de cada tallo pierde su par fuera de las líneas del tallo.
firework-quadruple =
    En un tallo solo cabe un número, así que cada par necesita una de las hojas { $leaves }. Con
    eso se agotan ambas hojas, y cada par tiene su otro número en su tallo.
firework-quadruple-leaves =
    Las hojas contienen dos de los números { $digits }, así que { $losses }.

## Firework Double ALP

name-firework-double-alp = Firework Double ALP
rule-firework-double-alp =
    { firework-definition } Supón que los mismos dos números son fireworks en dos tallos con una
    misma esquina opuesta, que tiene solo esos dos. Ambos tallos llevan el número de la esquina, y
    el otro número ocupa una hoja de cada uno: una en la fila de la esquina y otra en su columna.
    Los tallos pierden sus demás candidatos. Los dos números se eliminan del resto de las líneas de
    la esquina, y de la caja de cada tallo fuera de las líneas de este.
firework-double-alp =
    La esquina { $corner } es { OR($digits) } y ve las cuatro hojas, así que ambos tallos llevan el
    mismo número que ella.
firework-double-alp-leaves =
    El otro número necesita entonces una hoja de cada tallo. Las cuatro hojas están en { $row } y
    { $column }, así que ocupa solo dos: una en cada una de esas líneas.
firework-double-alp-line =
    { $line } tiene uno de los números { $digits } en { $corner } y el otro en { OR($leaves) }, así
    que { $losses }.
