## Ways through a colouring, which all three techniques share

coloring-way = Desde { $start } se pasa { $links }.
coloring-member = { $member } ({ $color })
coloring-by-house = por { $house } a { $cell } ({ $color })
coloring-by-cell = a su { $digit } ({ $color })
coloring-line = { SENTENCES($sentences) }
coloring-both-see = { $ends } ven a { $cells }.
coloring-key = color { $color }
coloring-key-conflict = donde falla el color B

## Simple Coloring

name-simple-coloring = Coloreado simple
summary-simple-coloring = Un número, en una red de dos colores.
rule-simple-coloring =
    Donde un número tenga dos posiciones en una zona, dales colores opuestos, y continúa desde cada
    una por sus otras zonas de ese tipo. El número está en todas las casillas de un color y en
    ninguna del otro. Se elimina de las casillas que vean ambos colores, y un color que aparezca
    dos veces en una zona es el falso.
coloring =
    Donde el { $digit } tiene solo dos posiciones en una zona, una de ellas es { $digit } y la otra
    no. Les damos alternativamente el color A y el color B: el { $digit } está en todas las de un
    color y en ninguna del otro.
coloring-trap = { COUNT($cells) ->
    [one] { $cells } ve ambos colores, así que no es { $digit }.
   *[other] { $cells } ven ambos colores, así que no son { $digit }.
  }
coloring-twice =
    El color B pondría el { $digit } dos veces en { $house }, en { $cells }, así que todo el color
    B es falso.

name-color-trap = Trampa de color
summary-color-trap = Una casilla ve ambos colores.
rule-color-trap =
    En un coloreado simple, el número está en uno de los dos colores. Por tanto, se elimina de las
    casillas sin colorear que vean ambos.

name-color-wrap = Choque de color
summary-color-wrap = Un color aparece dos veces en una zona.
rule-color-wrap =
    En un coloreado simple, un color que aparece dos veces en una misma zona no puede ser el
    verdadero. Todas las casillas de ese color pierden el número.

## Multi-Coloring

name-multi-coloring = Coloreado múltiple
summary-multi-coloring = Un número, en dos redes que se tocan.
rule-multi-coloring =
    Colorea dos redes separadas de un mismo número, cada una con sus dos colores. Si un color de
    una ve un color de la otra, no son ambos verdaderos, así que lo es alguno de sus opuestos: el
    número se elimina de las casillas que vean los dos opuestos. Un color que vea los dos colores
    de la otra red es falso.
multi-coloring =
    Donde el { $digit } tiene solo dos posiciones en una zona, les damos colores opuestos: A y B en
    una red, C y D en otra. En cada red, el { $digit } está en todas las de un color y en ninguna
    del otro.
multi-coloring-trap = { COUNT($cells) ->
    [one] { $a } (A) ve a { $c } (C), así que esos colores no son ambos verdaderos, y lo es el
        color B o el color D. { $cells } ve estos dos, así que no es { $digit }.
   *[other] { $a } (A) ve a { $c } (C), así que esos colores no son ambos verdaderos, y lo es el
        color B o el color D. { $cells } ven estos dos, así que no son { $digit }.
  }
multi-coloring-wrap =
    { $sees_c } (B) ve a { $c } (C), mientras que { $sees_d } (B) ve a { $d } (D). El color B
    descartaría los dos colores de la otra red, así que todo el color B es falso.

## 3D Medusa

name-medusa = Medusa 3D
summary-medusa = Una red que cambia de número en las casillas con dos candidatos.
rule-medusa =
    Da colores opuestos a las dos posiciones de un número en una zona y a los dos candidatos de una
    casilla, y continúa hasta donde lleguen esas parejas. Un color es todo verdadero y el otro,
    todo falso. Un color es el falso si tiene dos números en una casilla, si repite un número en
    una zona o si dejaría una casilla sin candidatos. Un candidato sin colorear se elimina si choca
    con ambos colores: en su propia casilla, en sus zonas, o con uno en la casilla y con el otro en
    una zona.
medusa =
    De los dos únicos candidatos de una casilla, o de las dos únicas posiciones de un número en una
    zona, solo uno es verdadero. Damos a esas parejas alternativamente el color A y el color B: un
    color es todo verdadero y el otro, todo falso.
medusa-trap = { COUNT($targets) ->
    [one] { $targets } choca con ambos colores, así que es falso.
   *[other] { $targets } chocan con ambos colores, así que son falsos.
  }
medusa-both-clash = { $ends } chocan con { $targets }.
medusa-two-digits =
    El color B pondría a la vez { $digits } en { $cell }, así que todo el color B es falso.
medusa-empties =
    Con { $culprits }, el color B dejaría a { $cell } sin candidatos, así que todo el color B es
    falso.
