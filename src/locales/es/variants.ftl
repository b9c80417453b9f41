### Los pasos de las variantes: regiones, puntos y líneas, jaulas y sumas.

## Cómo se llaman las reglas

the-house = { $house }
the-cage = la jaula de { $sum } en { $cell }
the-mark-between = { $kind ->
    [white-dot] el punto blanco
    [black-dot] el punto negro
    [x] la X
    [v] la V
   *[greater-than] el signo
  } entre { $cells }
the-rule-at = { $kind ->
    [cage] la jaula en { $cell }
    [extra-region] la región extra en { $cell }
    [minimum] la marca de mínimo en { $cell }
    [maximum] la marca de máximo en { $cell }
    [thermometer] el termómetro desde { $cell }
    [whisper] el susurro desde { $cell }
    [palindrome] el palíndromo desde { $cell }
    [clone] el clon de { $cell }
    [arrow] la flecha desde { $cell }
    [little-killer] la diagonal con suma desde { $cell }
    [sandwich] el sándwich desde { $cell }
    [quadruple] el cuádruple en { $cell }
    [renban] el renban desde { $cell }
    [between-line] la línea intermedia desde { $cell }
    [region-sum-line] la línea de sumas iguales desde { $cell }
   *[other] la marca de { $cell }
  }
the-rule = { $kind ->
    [anti-knight] un salto de caballo
    [anti-king] un paso de rey
    [non-consecutive] la regla de no consecutivos
    [all-black-dots] la falta de un punto negro
    [all-xv] la falta de una X o una V
   *[other] una zona de posición
  }
the-derived-sum = la suma { $equation } de { $houses }
the-joined-cells = el grupo unido de { $cells }
rules-reach = Esto se apoya en { $rules }.
rules-link = Por { $rule }, { SERIES($clashes) }.
rules-clash = { $first } descarta { $second }
so = Así que { $outcome }.
cell-at-least = { $cell } es como mínimo { $bound }
cell-at-most = { $cell } es como máximo { $bound }
cell-with-options = { $cell } ({ $options })

## Regiones

crossover = En { $house }, el { $digit } solo cabe en { $places }. Esté donde esté, { $losses }.
generalized-subset =
    { $cells } se ven entre sí y solo admiten { $digits }, así que agotan esas cifras.
    { $targets } las { COUNT($targets) ->
        [one] ve
       *[other] ven
    } a todas.
law-of-leftovers =
    { $first }, por un lado, y { $second }, por otro, cubren las mismas casillas, salvo
    { $first_left } en un lado y { $second_left } en el otro. Así que esos dos grupos de casillas
    tienen las mismas cifras.
hidden-window =
    { $first } tienen cada cifra una vez más que { $second }. Así que sus demás casillas, { $cells },
    tienen cada cifra una vez.
leftovers-need = Eso exige un { $digits } en { OR($places) }.
leftovers-have = Ya tienen { $digits }.
leftovers-spare =
    En { $cells } no cabe otro { NOR($digits) } que corresponda a uno en { OR($places) }.
leftovers-key = lo que sobra de { $houses }

## Una casilla, y dos

odd-even = { $kind ->
    [odd] { $cell } está marcada como impar, así que no es { NOR($lost) }.
   *[even] { $cell } está marcada como par, así que no es { NOR($lost) }.
  }
cell-is-one-of = El sudoku solo permite { $digits } en { $cell }, así que no es { NOR($lost) }.
odd-even-key = casilla marcada
pair-leaves = { $premise }, así que { SERIES($clauses) }.
pair-options = { $cell } es { OR($options) }
pair-any-option = sea cual sea la cifra de { $cell }, su pareja debe encajar con ella
pair-is = { $other }, { $tie }, es { OR($fitting) }
pair-is-not = { $other }, { $tie }, no es { NOR($lost) }
pair-at-least = { $other }, mayor por { $kind ->
    [minimum] la marca de mínimo
    [maximum] la marca de máximo
   *[greater-than] el signo
  }, es como mínimo { $bound }
pair-at-most = { $other }, menor por { $kind ->
    [minimum] la marca de mínimo
    [maximum] la marca de máximo
   *[greater-than] el signo
  }, es como máximo { $bound }
pair-tie = { $kind ->
    [white-dot] a distancia { $value } por el punto blanco
    [black-dot] en proporción 1:{ $value } por el punto negro
    [xv] que suma { $value } con ella
    [whisper] a distancia { $value } o más por el susurro
    [palindrome] su reflejo en el palíndromo
   *[clone] su clon
  }
pair-unmarked = { $cell } es { OR($options) }, y { $kind ->
    [non-consecutive] ninguna vecina sin punto es consecutiva con ella
    [all-black-dots] ninguna vecina sin punto guarda con ella la proporción de un punto negro
   *[all-xv] ninguna vecina sin X ni V suma 5 o 10 con ella
  }. Así que { $losses }.
pair-never = Con { $name }, ninguna cifra encaja con { OR($digits) }. Así que { $losses }.
thermometer-rises = A lo largo de su termómetro, las cifras de { COMMAS($cells) } crecen.
thermometer-bounds = Por sus candidatos, son { $is_most ->
    [yes] como máximo
   *[no] como mínimo
  } { COMMAS($digits) }.
pair-key = casilla que limita a su pareja

## Lo que dice una pista

sum-plus = { $first } + { $second }
sum-times = { $weight }×{ $cell }
sum-equals = { $left } = { $right }
sum-says = Por { $name }, { $equation }.
sum-leaves = Descontando { $placed }, { $name } deja { $equation }.
sum-with-placed = Con las cifras ya puestas, { $equation }.
sum-of-houses = { $overlaps ->
    [yes] { $houses } suman { $total }, si las casillas comunes cuentan dos veces.
   *[no] { COUNT($houses) ->
        [one] { $houses } suma { $total }.
       *[other] { $houses } suman { $total }.
      }
  }
sum-of-cages = { $count ->
    [1] Resta la suma de { $terms } que hay allí.
   *[other] Resta las sumas que hay allí, { $terms } = { $total }.
  }
sum-of-arrows = En { $arrows }, cuenta el círculo en lugar del trazo, pues valen lo mismo.
sum-left-over = Queda { $equation }.
sum-key-innies = casillas interiores
sum-key-outies = casillas exteriores
run-says = { $name } tiene { WORDS($count) } cifras consecutivas.
quadruple-says = Por su cuádruple, { $cells } contienen { $digits }.
sandwich-says = En { $line }, las cifras entre el 1 y el { $top } suman { $sum }.
between-says = En su línea intermedia, lo que haya en { $inner } queda entre { $ends }.
joined-says = { $cells } están unidas por { $rules }.

## Lo que se sigue de una pista

clue-combinations = { COUNT($absent) ->
    [0] Eso es { OR($sets) }.
   *[other] Como allí ya no cabe { NOR($absent) }, eso es { OR($sets) }.
  }
clue-only = Así que en { $cells } solo cabe { OR($digits) }.
clue-fitting = Con los candidatos que hay, eso es { OR($sets) }.
clue-ways = { $cells } solo pueden ser { OR($ways) }
clue-only-ways = Por sus candidatos, { $ways }.
cage-partner = Pero { $lacking }.
clue-trial = Si { $cells } es { OR($digits) }, { $others } no pueden completar el resto.
cage-trial = Con un { $digit } en { $cell }, las demás necesitan { OR($rests) }.
cage-trial-fails = Nada de eso cabe en { $others }.
sum-range = { SERIES($parts) }, así que { $limit }.
sum-part = { COUNT($cells) ->
    [one] { $cells } es
   *[other] { $cells }, que son distintas, suman
  } { $is_most ->
    [yes] como máximo
   *[no] como mínimo
  } { $bound }
quadruple-full = Con { $missing } aún por poner, no queda sitio para otra cifra.
between-range = Eso solo permite cifras del { $least } al { $most }.
sandwich-lengths = { $touch ->
    [yes] Así que están juntos.
   *[no] Así que el número de casillas entre ellos es { OR($lengths) }.
  }
sandwich-ways = Con los candidatos que hay, el 1 y el { $top } solo pueden estar { CLAUSES($ways) }.
sandwich-crusts = en { $first } y { $second }
sandwich-filled = en { $first } y { $second }, con { OR($sets) } en medio
clue-fails-without = { $cells } no lo consiguen sin un { $digit } en { OR($places) }.
clue-needs = { COUNT($digits) ->
    [one] Así que hay un { $digits } en { OR($places) }.
   *[other] Así que entre ellas están { $digits }.
  }
clue-needs-seen = { COUNT($targets) ->
    [one] { $targets } ve a { $places }, así que no es { NOR($digits) }.
   *[other] { $targets } ven a { $places }, así que no son { NOR($digits) }.
  }
cage-with-sets = { $name } ({ OR($sets) })
cage-includes = { $house } tiene su { $digit } en estas casillas, lo que descarta { $dropped }.
cage-blocked-by-cell = { $cell } las ve a todas y es { OR($digits) }, lo que descarta { $dropped }.
cage-blocked-by-cage = Todas comparten zona con { $other }, que choca con { $dropped }.
cage-shares =
    En el resto de { $house }, { $digits } solo caben en { $other }, que no puede tener los dos. Eso
    descarta { $dropped }.
cage-left = Queda { OR($sets) }.
cage-key-objection = lo que descarta combinaciones
killer-subset = En { $house }, { $members } toman cada cual una cifra de { $digits }, y las agotan.
killer-subset-key = cada cual toma una cifra de { $digits }

## En una red

net-cause-rule = { $cell }={ $digit } (por { $rule })
net-clue-given = { COUNT($causes) ->
    [0] { $clause }.
   *[other] Dado que { $causes }, { $clause }.
  }
net-clue = { $name } implica que { $outcome }
net-clue-ways = { $name } implica que { $ways }, así que { $outcome }
net-clue-fails = { $name } no puede cumplirse
net-derives = Primero, { $name }:
