## Chute Remote Pair

name-chute-remote-pair = Pares remotos en banda o pila
rule-chute-remote-pair =
    Dos casillas de una misma banda o pila tienen los mismos dos candidatos y no se ven. Fíjate en
    las tres casillas donde la tercera línea cruza la tercera caja. Si uno de los números no está
    allí, ni colocado ni como candidato, las dos casillas no pueden ser ambas ese número, así que
    el otro se elimina de las casillas que vean a las dos. Si faltan los dos números, las dos
    casillas son distintas, y la línea de cada una solo puede tenerlos en esa casilla y en la
    tercera caja.

## Remote Pair

name-remote-pair = Pares remotos
rule-remote-pair =
    En una cadena de casillas con los mismos dos candidatos, cada una de las cuales ve a la
    siguiente, los dos números se alternan. Si la cantidad de casillas es par, cuatro o más, los
    extremos son distintos. Por tanto, una casilla que vea ambos extremos no puede ser ninguno de
    los dos números.

## XY-Wing

name-xy-wing = XY-Wing
rule-xy-wing =
    Un pivote con los candidatos «x» e «y» ve dos alas, una con «x» y «z» y otra con «y» y «z». Sea
    cual sea el número del pivote, a una de las alas solo le queda «z». Por tanto, una casilla que
    vea ambas alas no puede ser «z».

## XYZ-Wing

name-xyz-wing = XYZ-Wing
rule-xyz-wing =
    Un pivote con los candidatos «x», «y» y «z» ve dos alas, una con «x» y «z» y otra con «y» y
    «z». O el pivote es «z», o deja a una de las alas solo con «z». Por tanto, una casilla que vea
    a las tres no puede ser «z».

## W-Wing

name-w-wing = W-Wing
rule-w-wing =
    Dos casillas que no se ven tienen solo «x» y «z», y cada posición de «x» en cierta zona ve a
    una de ellas. No pueden ser ambas «x», porque esa zona se quedaría sin él. Por tanto, una de
    ellas es «z», y una casilla que vea a ambas no puede ser «z».

## WXYZ-Wing Type A

name-wxyz-wing-a = WXYZ-Wing tipo A
rule-wxyz-wing-a =
    Tres casillas de una línea reúnen cuatro números. Un ala con solo dos de ellos, «x» y «z»,
    comparte caja con dos de las casillas, los pivotes. Solo los pivotes tienen «x», y solo la
    tercera casilla tiene «z». Si el ala es «x», los pivotes toman los otros dos números y la
    tercera casilla es «z». Por tanto, una casilla que vea el ala y la tercera casilla no puede ser
    «z».

## WXYZ-Wing Type B

name-wxyz-wing-b = WXYZ-Wing tipo B
rule-wxyz-wing-b =
    Tres casillas de una línea reúnen cuatro números: un pivote en una caja y dos casillas juntas
    en otra. Un ala en la caja del pivote tiene solo dos de los números, «x» y «z», y las dos
    casillas lejanas no tienen «x». Si el ala es «x», a las tres casillas de la línea les quedan
    tres números, entre ellos «z». Por tanto, una casilla que vea todos los «z» de las cuatro no
    puede ser «z».

## WXYZ-Wing Type C

name-wxyz-wing-c = WXYZ-Wing tipo C
rule-wxyz-wing-c =
    Tres casillas de una línea, una en cada caja, reúnen cuatro números. Un ala en la caja de una
    de ellas, el pivote, tiene solo dos de los números, «x» y «z», y las otras dos casillas no
    tienen «x». Si el ala es «x», a las tres casillas de la línea les quedan tres números, entre
    ellos «z». Por tanto, una casilla que vea todos los «z» de las cuatro no puede ser «z».

## WXYZ-Wing Type D

name-wxyz-wing-d = WXYZ-Wing tipo D
rule-wxyz-wing-d =
    Tres casillas de una línea reúnen cuatro números. Un ala con solo dos de ellos, «x» y «z», ve a
    una de las casillas, el pivote, desde otra caja y por la línea perpendicular. Ninguna de las
    otras dos tiene «x»; una está en la caja del pivote y tiene «z», y la otra queda fuera y no lo
    tiene. Si el ala es «x», «z» está en el pivote o en su compañera de caja. Por tanto, una
    casilla que vea todos los «z» de las cuatro no puede ser «z».

## WXYZ-Wing Type E

name-wxyz-wing-e = WXYZ-Wing tipo E
rule-wxyz-wing-e =
    Tres casillas de una caja, no alineadas, reúnen cuatro números. Un ala situada fuera de la caja
    tiene solo dos de ellos, «x» y «z», y ve a una de las casillas, el pivote. Las otras dos no
    tienen «x», y sus «z» están en una línea paralela a la del ala y el pivote. Si el ala es «x», a
    las tres casillas de la caja les quedan tres números, entre ellos «z». Por tanto, una casilla
    que vea todos los «z» de las cuatro no puede ser «z».

## WXYZ-Wing Type F

name-wxyz-wing-f = WXYZ-Wing tipo F
rule-wxyz-wing-f =
    Dos pivotes están en el cruce de una caja y una línea. Otra casilla de la caja y otra de la
    línea tienen dos candidatos cada una, ninguno en común, y las cuatro casillas tienen solo esos
    cuatro números. Ninguno puede repetirse en ellas, así que cada uno aparece una vez. Una casilla
    que vea todas las posiciones de un número en las cuatro no puede ser ese número.

## WXYZ-Wing

name-wxyz-wing = WXYZ-Wing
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
