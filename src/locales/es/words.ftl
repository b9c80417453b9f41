### Spanish, made by a language model and not reviewed by a native speaker. The English files say
### what each message is for.

## Building blocks

space = {" "}
list-and = { $last ->
    [yes] { $next ->
        [I] {" e "}
       *[other] {" y "}
      }
   *[no] {", "}
  }
list-or = { $last ->
    [yes] { $next ->
        [8] {" u "}
       *[other] {" o "}
      }
   *[no] {", "}
  }
list-nor = { $last ->
    [yes] {" ni "}
   *[no] {", "}
  }
list-series = { $last ->
    [yes] { $next ->
        [I] {", e "}
       *[other] {", y "}
      }
   *[no] {", "}
  }
list-commas = {", "}
list-clauses = {"; "}
list-sentences = { space }
number-in-words = { $number ->
    [0] cero
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $number }
  }
house = { $kind ->
    [row] la fila { $name }
    [column] la columna { $name }
    [region] la región { $name }
    [diagonal] { $ordinal ->
        [0] la diagonal descendente
       *[1] la diagonal ascendente
      }
    [window] la ventana { $name }
    [disjoint] la zona de posición { $name }
    [extra] la región extra { $name }
   *[box] la caja { $name }
  }
candidate = el { $digit } en { $cell }
the-cell = { $cell }
digit-in-house = el { $digit } en { $house }
named = { $name }
all-of = { $clauses }
losses = { SERIES($clauses) }
cell-is = { $cell } es { $digit }
cell-is-not = { $cell } no es { $digit }
cells-are-not = { COUNT($cells) ->
    [one] { $cells } no es { NOR($digits) }
   *[other] { $cells } no son { NOR($digits) }
  }

## What a key calls the roles, where a step has no words of its own for them

role-primary = patrón
role-secondary = contraparte
role-tertiary = tercer grupo
role-exception = excepción
role-assumed = suposición
role-conflict = contradicción

## Clauses about nodes. A node is a digit in one cell, or somewhere in a few.

node-holds = { OR($cells) } es { $digit }
node-cell-is-either = { $cell } es { OR($digits) }
node-either = { $grouped ->
    [yes] { $first }, o bien { $second }
   *[no] { $first } o { $second }
  }
node-place = el { $digit } de { $house } está en { OR($cells) }
node-places = { CLAUSES($clauses) }.
node-verdict = Por tanto, { OR($holders) } es { $digit }. { COUNT($targets) ->
    [one] { $targets } ve { node-holders }, así que no puede ser { $digit }.
   *[other] { $targets } ven { node-holders }, así que no pueden ser { $digit }.
  }
node-holders = { COUNT($holders) ->
    [1] a esa casilla
    [2] a ambas
   *[other] a las { WORDS(COUNT($holders)) }
  }
