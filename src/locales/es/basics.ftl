## Full House

name-full-house = Última casilla
summary-full-house = Queda una sola casilla vacía en una zona.
rule-full-house =
    Cada fila, columna o caja contiene cada número una vez. Cuando ocho de sus casillas están
    llenas, la novena lleva el número que falta.
full-house = { $cell } es la última casilla vacía de { $house }, a la que le falta el { $digit }.
full-house-key = última casilla vacía

## Hidden Single

name-hidden-single = Posición única
summary-hidden-single = A un número le queda una sola posición en una zona.
rule-hidden-single =
    Toda fila, columna y caja ha de tener cada número en algún sitio. Si un número solo cabe en una
    casilla de una zona, va ahí, aunque la casilla tenga otros candidatos.
note-hidden-single = Es más fácil de ver en una caja (1.2) que en una línea (1.5).
hidden-single =
    En { $house }, el { $digit } solo cabe en { $cell }: las demás casillas vacías ven el
    { $digit } de { OR($blockers) }.
hidden-single-rival =
    En { $house }, el { $digit } solo cabe en { $cell }: { $rival } ve el { $digit } de
    { OR($blockers) }.
hidden-single-struck =
    En { $house }, el { $digit } solo cabe en { $cell }: ya se eliminó de { $struck }.
hidden-single-mixed = { COUNT($rivals) ->
    [one] En { $house }, el { $digit } solo cabe en { $cell }: ya se eliminó de { $struck }, y
        la casilla { $rivals } ve el { $digit } de { OR($blockers) }.
   *[other] En { $house }, el { $digit } solo cabe en { $cell }: ya se eliminó de { $struck }, y
        las demás casillas vacías ven el { $digit } de { OR($blockers) }.
  }
hidden-single-key = única posición
hidden-single-key-blockers = mismo número, ya colocado

## Naked Single

name-naked-single = Candidato único
summary-naked-single = A una casilla le queda un solo candidato.
rule-naked-single =
    Toda casilla ha de llevar algún número. Si hay ocho descartados para una casilla, lleva el
    noveno.
naked-single = { $cell } solo puede ser { $digit }: ve los números { $seen }.
naked-single-mixed =
    { $cell } solo puede ser { $digit }: ve { COUNT($seen) ->
      [one] el
     *[other] los números
    } { $seen }, y ya ha perdido { COUNT($struck) ->
      [one] el
     *[other] los candidatos
    } { $struck }.
naked-single-struck =
    { $cell } solo puede ser { $digit }: ya ha perdido todos los demás candidatos.
naked-single-key = casilla con un solo candidato
naked-single-key-houses = casillas que ve

## Pointing

name-pointing = Candidatos apuntadores
summary-pointing = Una caja confina un número a una línea y despeja el resto de la línea.
rule-pointing =
    Si todas las posiciones de un número en una caja caen en una misma fila o columna, la caja
    aporta ese número a la línea, y se elimina del resto de la línea.

## Claiming

name-claiming = Reducción línea-caja
summary-claiming = Una línea confina un número a una caja y despeja el resto de la caja.
rule-claiming =
    Si todas las posiciones de un número en una fila o columna caen en una misma caja, la línea
    aporta ese número a la caja, y se elimina del resto de la caja.
locked-candidates = { COUNT($places) ->
    [2] En { $base }, el { $digit } solo cabe en { $places }, ambas en { $cover }. Una de ellas es
        { $digit }, así que ninguna otra casilla de { $cover } puede serlo.
   *[other] En { $base }, el { $digit } solo cabe en { $places }, todas en { $cover }. Una de ellas
        es { $digit }, así que ninguna otra casilla de { $cover } puede serlo.
  }
locked-candidates-key-cover = resto de { $cover }

## Naked Pair

name-naked-pair = Par desnudo
summary-naked-pair = Dos casillas con solo dos números, que despejan el resto de la zona.
rule-naked-pair =
    Si dos casillas de una zona tienen los mismos dos candidatos y ningún otro, cada una se lleva
    uno. Ambos números se eliminan de las demás casillas de la zona.
naked-subset = { $count ->
    [2] { $cells } solo admiten { $digits }, así que se reparten los dos números. No queda ninguno
        para el resto de { $house }.
   *[other] { $cells } solo admiten { $digits }, así que se reparten los { WORDS($count) } números.
        No queda ninguno para el resto de { $house }.
  }
naked-subset-key = casillas con solo { $digits }

name-locked-pair = Par bloqueado
summary-locked-pair = Un par desnudo en una caja y una línea a la vez, que despeja ambas.
rule-locked-pair =
    Un par desnudo cuyas casillas comparten a la vez una caja y una fila o columna. Los dos números
    se eliminan del resto de ambas zonas.
note-locked-pair = Cada una de las dos zonas se despeja en un paso.

## Hidden Pair

name-hidden-pair = Par oculto
summary-hidden-pair = Dos números con solo dos posiciones, que despejan esas casillas.
rule-hidden-pair =
    Si dos números solo caben en las mismas dos casillas de una zona, las ocupan. Esas casillas
    pierden sus demás candidatos.
hidden-subset =
    En { $house }, los números { $digits } solo caben en { $cells }. Por tanto, los
    { WORDS($count) } ocupan esas casillas y no dejan sitio en ellas para { COUNT($lost) ->
      [one] el { $lost }
     *[other] { NOR($lost) }
    }.
hidden-subset-key = posiciones de { $digits }

## Naked Triple

name-naked-triple = Trío desnudo
summary-naked-triple = Tres casillas con solo tres números, que despejan el resto de la zona.
rule-naked-triple =
    Si tres casillas de una zona reúnen solo tres números, se reparten los tres, que se eliminan de
    las demás casillas de la zona. No hace falta que cada casilla tenga los tres.

name-locked-triple = Trío bloqueado
summary-locked-triple = Un trío desnudo en una caja y una línea a la vez, que despeja ambas.
rule-locked-triple =
    Un trío desnudo en las tres casillas donde una caja se cruza con una fila o columna. Los tres
    números se eliminan del resto de ambas zonas.
note-locked-triple = Cada una de las dos zonas se despeja en un paso.

## Hidden Triple

name-hidden-triple = Trío oculto
summary-hidden-triple = Tres números con solo tres posiciones, que despejan esas casillas.
rule-hidden-triple =
    Si tres números solo caben, entre todos, en tres casillas de una zona, las ocupan. Esas
    casillas pierden sus demás candidatos. No hace falta que cada número quepa en las tres.

## Naked Quad

name-naked-quad = Cuarteto desnudo
summary-naked-quad = Cuatro casillas con solo cuatro números, que despejan el resto de la zona.
rule-naked-quad =
    Si cuatro casillas de una zona reúnen solo cuatro números, se reparten los cuatro, que se
    eliminan de las demás casillas de la zona. No hace falta que cada casilla tenga los cuatro.

## Hidden Quad

name-hidden-quad = Cuarteto oculto
summary-hidden-quad = Cuatro números con solo cuatro posiciones, que despejan esas casillas.
rule-hidden-quad =
    Si cuatro números solo caben, entre todos, en cuatro casillas de una zona, las ocupan. Esas
    casillas pierden sus demás candidatos. No hace falta que cada número quepa en las cuatro.

## Direct Pointing

name-direct-pointing = Candidatos apuntadores directos
summary-direct-pointing = Candidatos apuntadores que dejan una posición única.
rule-direct-pointing =
    Todas las posiciones de un número en una caja caen en una línea, lo que lo excluye de esa línea
    en la caja vecina, donde le queda entonces una sola posición.
note-direct-pointing =
    Se ve sin anotar candidatos, así que su dificultad es menor que la de los candidatos
    apuntadores.

## Direct Claiming

name-direct-claiming = Reducción línea-caja directa
summary-direct-claiming = Una reducción línea-caja que deja una posición única.
rule-direct-claiming =
    Todas las posiciones de un número en una línea caen en una caja, lo que lo excluye de esa caja
    en una línea paralela, donde le queda entonces una sola posición.
note-direct-claiming =
    Se ve sin anotar candidatos, así que su dificultad es menor que la de la reducción línea-caja.
direct-locked =
    En { $base }, el { $digit } solo cabe en { $places }, así que una de ellas es el { $digit } de
    { $cover }. Entonces { $house } tiene su { $digit } fuera de { $cover }, y solo le queda
    { $cell }.

## Direct Hidden Pair

name-direct-hidden-pair = Par oculto directo
summary-direct-hidden-pair = Un par oculto que deja una posición única.
rule-direct-hidden-pair =
    Dos números ocupan dos casillas de una zona, lo que deja en ella una sola posición para otro
    número.
note-direct-hidden-pair =
    Se ve sin anotar candidatos, así que su dificultad es menor que la del par oculto.
direct-subset =
    En { $house }, los números { $digits } solo caben en { $cells }. Por tanto, los
    { WORDS($count) } ocupan esas casillas, y para el { $digit } solo queda { $cell }.

## Direct Hidden Triple

name-direct-hidden-triple = Trío oculto directo
summary-direct-hidden-triple = Un trío oculto que deja una posición única.
rule-direct-hidden-triple =
    Tres números ocupan tres casillas de una zona, lo que deja en ella una sola posición para otro
    número.
note-direct-hidden-triple =
    Se ve sin anotar candidatos, así que su dificultad es menor que la del trío oculto.
