## Chute Remote Pair

name-chute-remote-pair = Pares remotos en banda o pila
summary-chute-remote-pair =
    Dos casillas de una banda o pila, unidas por tres casillas a las que les falta un número.
rule-chute-remote-pair =
    Dos casillas de una misma banda o pila (tres cajas alineadas) tienen solo «x» e «y», y no se
    ven. Fíjate en las tres casillas donde la tercera línea cruza la tercera caja. Si «x» no está
    allí, ni colocado ni como candidato, esa caja lo tiene en la línea de una de las dos casillas,
    que entonces ha de ser «y». Por tanto, una casilla que vea a ambas no puede ser «y». Si allí
    falta también «y», las dos casillas son distintas, y el resto de la línea de cada una pierde «x»
    e «y» fuera de la tercera caja.

## Remote Pair

name-remote-pair = Pares remotos
summary-remote-pair =
    Una cadena de cuatro, seis o más casillas con los mismos dos candidatos, cada una de las cuales
    ve a la siguiente.
rule-remote-pair =
    En una cadena de casillas con los mismos dos candidatos, cada una de las cuales ve a la
    siguiente, los dos números se alternan. Si la cantidad de casillas es par, cuatro o más, los
    extremos son distintos. Por tanto, una casilla que vea ambos extremos no puede ser ninguno de
    los dos números.

## XY-Wing

name-xy-wing = XY-Wing
summary-xy-wing = Tres casillas: un pivote sin «z» y dos alas con él.
rule-xy-wing =
    Un pivote con los candidatos «x» e «y» ve dos alas, una con «x» y «z» y otra con «y» y «z». Sea
    cual sea el número del pivote, a una de las alas solo le queda «z». Por tanto, una casilla que
    vea ambas alas no puede ser «z».

## XYZ-Wing

name-xyz-wing = XYZ-Wing
summary-xyz-wing =
    Tres casillas: un pivote con «x», «y» y «z», y dos alas. Solo pierden «z» las que ven a las
    tres.
rule-xyz-wing =
    Un pivote con los candidatos «x», «y» y «z» ve dos alas, una con «x» y «z» y otra con «y» y
    «z». O el pivote es «z», o deja a una de las alas solo con «z». Por tanto, una casilla que vea
    a las tres no puede ser «z».

## W-Wing

name-w-wing = W-Wing
summary-w-wing = Dos casillas iguales, unidas por las posiciones de «x» en una zona.
rule-w-wing =
    Dos casillas que no se ven tienen solo «x» y «z», y cada posición de «x» en cierta zona ve a
    una de ellas. No pueden ser ambas «x», porque esa zona se quedaría sin él. Por tanto, una de
    ellas es «z», y una casilla que vea a ambas no puede ser «z».

## WXYZ-Wing Type A

name-wxyz-wing-a = WXYZ-Wing tipo A
summary-wxyz-wing-a =
    Tres casillas de una línea. Dos, los pivotes, están en la caja del ala y no tienen «z».
rule-wxyz-wing-a =
    Tres casillas de una línea reúnen cuatro números. Un ala con solo dos de ellos, «x» y «z»,
    comparte caja con dos de las casillas, los pivotes. Solo los pivotes tienen «x», y solo la
    tercera casilla tiene «z». Si el ala es «x», los pivotes toman los otros dos números y la
    tercera casilla es «z». Por tanto, una casilla que vea el ala y la tercera casilla no puede ser
    «z».

## WXYZ-Wing Type B

name-wxyz-wing-b = WXYZ-Wing tipo B
summary-wxyz-wing-b =
    Tres casillas de una línea. Una está en la caja del ala, y las otras dos comparten caja.
rule-wxyz-wing-b =
    Tres casillas de una línea reúnen cuatro números: un pivote en una caja y dos casillas juntas
    en otra. Un ala en la caja del pivote tiene solo dos de los números, «x» y «z», y las dos
    casillas lejanas no tienen «x». Si el ala es «x», a las tres casillas de la línea les quedan
    tres números, entre ellos «z». Por tanto, una casilla que vea todos los «z» de las cuatro no
    puede ser «z».

## WXYZ-Wing Type C

name-wxyz-wing-c = WXYZ-Wing tipo C
summary-wxyz-wing-c =
    Tres casillas de una línea. Una está en la caja del ala, y las otras dos, en cajas distintas.
rule-wxyz-wing-c =
    Tres casillas de una línea, una en cada caja, reúnen cuatro números. Un ala en la caja de una
    de ellas, el pivote, tiene solo dos de los números, «x» y «z», y las otras dos casillas no
    tienen «x». Si el ala es «x», a las tres casillas de la línea les quedan tres números, entre
    ellos «z». Por tanto, una casilla que vea todos los «z» de las cuatro no puede ser «z».

## WXYZ-Wing Type D

name-wxyz-wing-d = WXYZ-Wing tipo D
summary-wxyz-wing-d =
    Tres casillas de una línea. El ala ve a una de ellas por una línea perpendicular.
rule-wxyz-wing-d =
    Tres casillas de una línea reúnen cuatro números. Un ala con solo dos de ellos, «x» y «z», ve a
    una de las casillas, el pivote, desde otra caja y por la línea perpendicular. Ninguna de las
    otras dos tiene «x»; una está en la caja del pivote y tiene «z», y la otra queda fuera y no lo
    tiene. Si el ala es «x», «z» está en el pivote o en su compañera de caja. Por tanto, una
    casilla que vea todos los «z» de las cuatro no puede ser «z».

## WXYZ-Wing Type E

name-wxyz-wing-e = WXYZ-Wing tipo E
summary-wxyz-wing-e = Tres casillas de una caja. El ala ve a una de ellas desde fuera de la caja.
rule-wxyz-wing-e =
    Tres casillas de una caja, no alineadas, reúnen cuatro números. Un ala situada fuera de la caja
    tiene solo dos de ellos, «x» y «z», y ve por una fila a una de las casillas, el pivote. Las
    otras dos no tienen «x», y sus «z» están en una sola fila, distinta de esa. Si el ala es «x», el
    pivote no lo es, así que a las tres casillas les quedan tres números, entre ellos «z». Por
    tanto, una casilla que vea todos los «z» de las cuatro no puede ser «z». Lo mismo vale con
    columnas en lugar de filas.

## WXYZ-Wing Type F

name-wxyz-wing-f = WXYZ-Wing tipo F
summary-wxyz-wing-f =
    Dos pivotes, un ala en su línea y una casilla de su caja con los otros dos números. Puede
    eliminarse cualquiera de los cuatro.
rule-wxyz-wing-f =
    Dos pivotes están en el cruce de una caja y una línea. Otra casilla de la línea tiene solo «x» y
    «z», otra de la caja solo «w» e «y», y los pivotes no tienen más números. Ninguno puede
    repetirse en las cuatro casillas, así que cada uno aparece una vez. Por tanto, el resto de la
    línea pierde «x» y «z», el resto de la caja pierde «w» e «y», y cualquier otra casilla pierde un
    número si ve todas sus posiciones en las cuatro.

## WXYZ-Wing

name-wxyz-wing = WXYZ-Wing
summary-wxyz-wing =
    Tres casillas de una zona y un ala, en cualquier disposición salvo los tipos de la A a la F.
rule-wxyz-wing =
    Tres casillas de una zona reúnen cuatro números. Un ala con solo dos de ellos, «x» y «z», ve a
    todas las que tienen «x». Si el ala es «x», a las tres casillas les quedan tres números, entre
    ellos «z». Por tanto, una casilla que vea todos los «z» de las cuatro no puede ser «z». Si el
    ala ve también a todas las que tienen «z», los cuatro números aparecen una vez, y lo mismo vale
    para cada uno. Reciben este nombre todas las disposiciones salvo los tipos de la A a la F.

## Steps: remote pairs

remote-pair =
    { $path } solo pueden ser { OR($digits) }, y cada una ve a la siguiente, así que los dos números
    se alternan. Al ser { WORDS(COUNT($path)) } casillas, los extremos son distintos: el primero,
    { $start }, y el último, { $end }, se reparten { $digits }. { COUNT($targets) ->
    [one] { $targets } ve ambos extremos, así que no puede ser { NOR($lost) }.
   *[other] { $targets } ven ambos extremos, así que no pueden ser { NOR($lost) }.
  }
chute-pair = Tanto { $first } como { $second } solo pueden ser { OR($digits) }.
chute-single =
    El { $digit } no está ni cabe en { NOR($witness) }, así que el { $digit } de { $block } está en
    { OR($lines) }, donde le quita el { $digit } a una casilla del par.
chute-double =
    Ninguna de las casillas { $witness } es ni puede ser { NOR($digits) }, así que { $block } tiene
    ambos números en { OR($lines) }, y las casillas del par han de ser distintas. Tome cada una el
    número que tome, su línea tiene el otro en { $block }. Así, no queda ningún { NOR($lost) } para
    { NOR($targets) }.

## Steps: wings. Most end with a node-verdict.

xy-wing =
    El pivote { $pivot } es { OR($options) }. Si es { $x }, el ala { $first } es { $digit }; si es
    { $y }, el ala { $second } es { $digit }.
w-wing =
    Tanto el ala { $first } como el ala { $second } solo pueden ser { OR($digits) }. El { $link }
    de { $bridge } está en { OR($near_first) }, a la vista de { $first }, o en
    { OR($near_second) }, a la vista de { $second }, así que le quita el { $link } a una de las
    alas.
wxyz-trio = En { $house }, las tres casillas { $trio } reúnen solo los candidatos { $digits }.
wxyz-a =
    El ala { $wing } es { OR($options) } y comparte { $meeting } con los pivotes { $pivots },
    ninguno de los cuales puede ser { $z }.
wxyz-b =
    El ala { $wing } es { OR($options) } y comparte { $meeting } con el pivote { $pivots };
    { $rest } están juntas en { $boxes }.
wxyz-c =
    El ala { $wing } es { OR($options) } y comparte { $meeting } con el pivote { $pivots };
    { $rest } están separadas, en { $boxes }.
wxyz-d =
    El ala { $wing } es { OR($options) } y ve el pivote { $pivots } por { $meeting }. De las otras
    dos casillas, solo { $holders }, en la caja del pivote, puede ser { $z }.
wxyz-e =
    El ala { $wing } es { OR($options) } y, desde fuera de la caja, ve el pivote { $pivots } por
    { $meeting }. De las tres casillas, fuera de esa línea solo { $holders } { COUNT($holders) ->
      [one] puede
     *[other] pueden
    } ser { $z }.
wxyz-f =
    El ala { $wing } es { OR($options) } y comparte { $meeting } con los pivotes { $pivots }. La
    tercera casilla, { $rest }, es { OR($others) }.
wxyz-general = { COUNT($pivots) ->
    [one] El ala { $wing } es { OR($options) } y comparte { $meeting } con el pivote { $pivots }.
   *[other] El ala { $wing } es { OR($options) } y comparte { $meeting } con los pivotes
        { $pivots }.
  }
wxyz-open =
    Si el ala no es { $z }, es { $x } y elimina el { $x } de { $losers }. A las tres casillas les
    quedan entonces solo { $left }, y han de usar los tres, con el { $z } en { OR($holders) }.
wxyz-closed =
    Dentro de las cuatro casillas, { $options } solo aparecen en { $meeting }, y { $others }, solo
    en { $house }. Por tanto, ningún número puede repetirse y se usan los cuatro.
