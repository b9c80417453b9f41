## X-Wing

name-x-wing = X-Wing
summary-x-wing = Dos líneas, cuyas posiciones caen en dos perpendiculares.
rule-x-wing =
    Si las posiciones de un número en dos filas caen en las mismas dos columnas, esas filas aportan
    el número a ambas columnas, y se elimina del resto de esas columnas. Lo mismo vale
    intercambiando filas y columnas.

## Swordfish

name-swordfish = Pez espada
summary-swordfish = Tres líneas, cuyas posiciones caen en tres perpendiculares.
rule-swordfish =
    Si las posiciones de un número en tres filas caen en solo tres columnas, esas filas aportan el
    número a las tres columnas, y se elimina del resto de esas columnas. Lo mismo vale
    intercambiando filas y columnas.

## Finned X-Wing

name-finned-x-wing = X-Wing con aleta
summary-finned-x-wing = Dos líneas, con posiciones de más en una caja.
rule-finned-x-wing =
    Dos filas formarían un X-Wing sobre dos columnas si no fuera por una o dos posiciones más en
    una misma caja: las aletas. O el número está en una aleta, o se cumple el X-Wing. Por tanto, se
    elimina de las casillas de las dos columnas que, fuera de esas filas, vean todas las aletas. Lo
    mismo vale intercambiando filas y columnas.

## Jellyfish

name-jellyfish = Jellyfish
summary-jellyfish = Cuatro líneas, cuyas posiciones caen en cuatro perpendiculares.
rule-jellyfish =
    Si las posiciones de un número en cuatro filas caen en solo cuatro columnas, esas filas aportan
    el número a las cuatro columnas, y se elimina del resto de esas columnas. Lo mismo vale
    intercambiando filas y columnas.

## Finned Swordfish

name-finned-swordfish = Pez espada con aleta
summary-finned-swordfish = Tres líneas, con posiciones de más en una caja.
rule-finned-swordfish =
    Tres filas formarían un pez espada sobre tres columnas si no fuera por alguna posición más en
    una misma caja: las aletas. O el número está en una aleta, o se cumple el pez espada. Por
    tanto, se elimina de las casillas de las tres columnas que, fuera de esas filas, vean todas las
    aletas. Lo mismo vale intercambiando filas y columnas.

## Finned Jellyfish

name-finned-jellyfish = Jellyfish con aleta
summary-finned-jellyfish = Cuatro líneas, con posiciones de más en una caja.
rule-finned-jellyfish =
    Cuatro filas formarían un Jellyfish sobre cuatro columnas si no fuera por alguna posición más
    en una misma caja: las aletas. O el número está en una aleta, o se cumple el Jellyfish. Por
    tanto, se elimina de las casillas de las cuatro columnas que, fuera de esas filas, vean todas
    las aletas. Lo mismo vale intercambiando filas y columnas.

## Sashimi X-Wing

name-sashimi-x-wing = X-Wing sashimi
summary-sashimi-x-wing = Dos líneas, una de ellas con una sola posición aparte de las aletas.
rule-sashimi-x-wing =
    Un X-Wing con aleta en el que una de las dos líneas tiene como mucho una posición aparte de las
    aletas, de modo que sin ellas el pez se desharía. El razonamiento es el mismo: o el número está
    en una aleta, o las dos líneas lo aportan a las dos que las cruzan.

## Sashimi Swordfish

name-sashimi-swordfish = Pez espada sashimi
summary-sashimi-swordfish = Tres líneas, una de ellas con una sola posición aparte de las aletas.
rule-sashimi-swordfish =
    Un pez espada con aleta en el que una de las tres líneas tiene como mucho una posición aparte
    de las aletas, de modo que sin ellas el pez se desharía. El razonamiento es el mismo: o el
    número está en una aleta, o las tres líneas lo aportan a las tres que las cruzan.

## Sashimi Jellyfish

name-sashimi-jellyfish = Jellyfish sashimi
summary-sashimi-jellyfish = Cuatro líneas, una de ellas con una sola posición aparte de las aletas.
rule-sashimi-jellyfish =
    Un Jellyfish con aleta en el que una de las cuatro líneas tiene como mucho una posición aparte
    de las aletas, de modo que sin ellas el pez se desharía. El razonamiento es el mismo: o el
    número está en una aleta, o las cuatro líneas lo aportan a las cuatro que las cruzan.

## Franken Fish

name-franken-fish = Pez Franken
summary-franken-fish = Filas y cajas frente a columnas y cajas, o al revés.
rule-franken-fish =
    Un pez con cajas entre sus zonas: las posiciones de un número en dos, tres o cuatro filas y
    cajas caen todas en otras tantas columnas y cajas, o al revés. Las primeras zonas aportan el
    número a todas las segundas, y se elimina de las demás casillas de estas, así como de las que
    estén en dos de ellas. Una posición que quede fuera de las segundas zonas, o en dos de las
    primeras, es una aleta, y entonces solo pierden el número las casillas que ven todas las aletas.
note-franken-fish = No se muestran los peces que son otro menor con zonas añadidas.

## Mutant Fish

name-mutant-fish = Pez mutante
summary-mutant-fish = Cualquier otra mezcla de filas, columnas y cajas.
rule-mutant-fish =
    Un pez sobre cualquier mezcla de filas, columnas y cajas que no sea un pez Franken: las
    posiciones de un número en dos, tres o cuatro zonas caen todas en otras tantas. Las primeras
    zonas aportan el número a todas las segundas, y se elimina de las demás casillas de estas, así
    como de las que estén en dos de ellas. Una posición que quede fuera de las segundas zonas, o en
    dos de las primeras, es una aleta, y entonces solo pierden el número las casillas que ven todas
    las aletas.
note-mutant-fish = No se muestran los peces que son otro menor con zonas añadidas.

## Skyscraper

name-skyscraper = Rascacielos
summary-skyscraper = Dos líneas paralelas, unidas por una que las cruza.
rule-skyscraper =
    Un número tiene solo dos posiciones en cada una de dos líneas paralelas, y una posición de cada
    línea cae en la misma perpendicular. No puede estar en esas dos a la vez, así que está en una
    de las otras dos, los tejados. Se elimina de las casillas que vean ambos tejados.

## Two-String Kite

name-two-string-kite = Cometa de dos cuerdas
summary-two-string-kite = Una fila y una columna, unidas por una caja.
rule-two-string-kite =
    Un número tiene solo dos posiciones en una fila y otras dos en una columna, y una posición de
    cada línea cae en la misma caja. No puede estar en esas dos a la vez, así que está en uno de
    los extremos lejanos. Se elimina de las casillas que vean ambos extremos.

## Turbot Fish

name-turbot-fish = Turbot Fish
summary-turbot-fish = Dos zonas unidas de cualquier otro modo; lo habitual es que una sea una caja.
rule-turbot-fish =
    Un número tiene solo dos posiciones en cada una de dos zonas, y una posición de la primera ve a
    una de la segunda. No puede estar en esas dos a la vez, así que está en una de las otras dos, y
    se elimina de las casillas que vean a ambas. Reciben este nombre todas las disposiciones salvo
    el rascacielos y la cometa de dos cuerdas.

## Empty Rectangle

name-empty-rectangle = Rectángulo vacío
summary-empty-rectangle = Una línea y una caja cuyas posiciones forman una cruz.
rule-empty-rectangle =
    Las posiciones de un número en una caja, tres o más, caen todas en una fila y una columna.
    Fuera de la caja, otra columna tiene solo dos posiciones para él, una de ellas en esa fila. Si
    el número está en esa, la caja lo tiene en su columna; si no, está en la otra posición. Por
    tanto, se elimina de la casilla que está en la columna de la caja y ve esa otra posición. Lo
    mismo vale intercambiando filas y columnas.

## Pattern Overlay

name-pattern-overlay = Superposición de patrones
summary-pattern-overlay = Todas las distribuciones del número en el tablero.
rule-pattern-overlay =
    Enumera todas las formas de colocar un número de modo que aparezca una vez en cada fila,
    columna y caja. La solución es una de esas distribuciones, así que el número se elimina de las
    casillas que no figuren en ninguna. Una casilla que figure en todas queda cerrada a los demás
    números, lo que a su vez puede descartar distribuciones de estos.

## Steps: fish. Each starts with the places of the digit in the $base houses.

fish-name = { $finned ->
    [yes] { $kind ->
        [franken] { $name } Franken con aleta
       *[mutant] { $name } mutante con aleta
      }
   *[no] { $kind ->
        [franken] { $name } Franken
       *[mutant] { $name } mutante
      }
  }
fish-x-wing =
    Por tanto, los { $digit } ocupan esquinas opuestas: { $first }, o bien { $second }. Cualquiera
    de las dos parejas cubre { $cover }.
fish-fills =
    Todas esas posiciones caen en { $cover }, así que los { $digit } cubren estas { WORDS($count) }
    zonas, uno en cada una.
fish-finned = { COUNT($fins) ->
    [one] Salvo la aleta { $fins }, esas posiciones caen en { $cover }. Por tanto, o la aleta es
        { $digit }, o los { $digit } de { $base } cubren estas zonas.
   *[other] Salvo las aletas { $fins }, esas posiciones caen en { $cover }. Por tanto, o una aleta
        es { $digit }, o los { $digit } de { $base } cubren estas zonas.
  }
fish-shared-fin = { $fin } cuenta como aleta porque serviría a la vez para { $houses }.
fish-cannibal =
    { $cell } no puede ser uno de esos { $digit }, porque cubriría a la vez { $houses } y no
    dejaría zonas suficientes para los demás.
fish-verdict = { COUNT($fins) ->
    [0] Con ello no queda ningún { $digit } para { NOR($targets) }.
   *[other] { COUNT($targets) ->
        [one] { $targets } está en { OR($homes) } y ve { fish-every-fin }, así que no puede ser
            { $digit } en ningún caso.
       *[other] { $targets } están en { OR($homes) } y ven { fish-every-fin }, así que no pueden ser
            { $digit } en ningún caso.
      }
  }
fish-every-fin = { COUNT($fins) ->
    [one] la aleta
   *[other] todas las aletas
  }

## Steps: patterns of one digit

turbot-joint = { $joints } comparten { $shared } y no pueden ser ambas { $digit }.
empty-rectangle =
    El { $digit } de { $block } está en { OR($cross) }; el { $digit } de { $line } está en { $near }
    o { $far }. Si { $near } es { $digit }, { $block } tiene su { $digit } en { $onward }; si no,
    { $far } es { $digit }. { $target } está en { $onward } y ve a { $far }, así que no puede ser
    { $digit } en ningún caso.
overlay = { COUNT($others) ->
    [0] Ninguna distribución completa de los { $digit } pasa por { NOR($targets) }: todos los
        intentos se quedan sin posiciones.
   *[other] Ninguna distribución completa de los { $digit } que deje sitio para { $others } pasa
        por { NOR($targets) }: todos los intentos se quedan sin posiciones.
  }
overlay-case = Si { $assumed }, { $clauses }.
overlay-no-place = { $house } se queda sin sitio para el { $digit }
