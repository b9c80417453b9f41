## A puzzle's status

puzzle-title = Sudoku { $index }
puzzle-title-named = Sudoku { $index } ({ COMMAS($names) })
topic-and-text = { $topic }: { $text }
status = { $status ->
    [solved] resuelto
    [multiple] más de una solución
    [no-solution] sin solución
    [invalid] no válido
    [stuck] atascado
    [timeout] tiempo agotado
   *[ok] correcto
  }
time-ran-out = se alcanzó el límite de tiempo
no-technique = no se puede aplicar ninguna de las técnicas permitidas
no-solution = sin solución: toda forma de rellenar el tablero acaba en contradicción
no-solution-clash = sin solución: { $cells } son ambas { $digit }
no-solution-no-candidate = sin solución: { $cell } está vacía y no admite ningún número
no-solution-broken-rule = sin solución: { $rule } no puede cumplirse en { $cells }
no-solution-no-place = sin solución: el { $digit } no cabe en { $house }
several-solutions =
    más de una solución: dos de ellas difieren en { COMMAS($cells) }{ $more ->
      [0] {""}
      [one] {" "}y 1 casilla más
     *[other] {" "}y { $more } casillas más
    }
solution-count = { $exact ->
    [yes] Soluciones: { $count }
   *[no] Soluciones: { $count } o más
  }
cell-with-choice = { $cell } ({ OR($digits) })

## Grades

level = { $level ->
    [easy] fácil
    [medium] medio
    [hard] difícil
    [expert] experto
    [extreme] extremo
   *[monster] monstruoso
  }
about-minutes = { $minutes ->
    [one] alrededor de 1 minuto
   *[other] unos { $minutes } minutos
  }
grade = { $rating }, nivel { $level } ({ $hardest })
grade-of-no-step = { $rating }, nivel { $level }
grade-with-time = { $grade }, { $time }
grade-at-least = al menos { $grade }
grade-of-position = { $played ->
    [yes] para lo que queda de esta partida, { $grade }
   *[no] a partir de estas anotaciones, { $grade }
  }
grade-and-steps = { $count ->
    [one] { $grade }, 1 paso
   *[other] { $grade }, { $count } pasos
  }

## Steps and paths as text

step-title = { $name } ({ $rating })
steps-on-offer = { $count ->
    [one] 1 paso disponible
   *[other] { $count } pasos disponibles
  }
steps-left-out = { $count ->
    [one] no se muestra 1 paso más
   *[other] no se muestran { $count } pasos más
  }; --only y --without acotan la lista
run-of-singles = { $count } jugadas simples
lines-left-out = ({ $count } líneas de casos: --full las muestra)
singles-left-out = --singles da el motivo de cada jugada simple.
path-solved = { $count ->
    [one] Resuelto en 1 paso.
   *[other] Resuelto en { $count } pasos.
  }
path-stuck = { $count ->
    [one] Atascado tras 1 paso: { no-technique }.
   *[other] Atascado tras { $count } pasos: { no-technique }.
  }
path-timeout = { $count ->
    [one] Interrumpido tras 1 paso: { time-ran-out }.
   *[other] Interrumpido tras { $count } pasos: { time-ran-out }.
  }
path-rating = Dificultad: { $grade }.
narrow-places = Cuellos de botella{ $starred ->
      [yes] {" "}(*)
     *[no] {""}
    }, con una sola jugada simple disponible: { COUNT($steps) ->
      [one] paso
     *[other] pasos
    } { $steps }.
mark-placed = colocado
mark-eliminated = eliminado

## The plot that opens a short explanation

plot-singles = Este sudoku se resuelve solo con jugadas simples.
plot-basics = Este sudoku se resuelve con jugadas simples y técnicas básicas.
plot-opening = { $digits ->
      [0] No se coloca ningún número antes del primer paso avanzado.
      [one] Las jugadas simples y las técnicas básicas colocan un número antes del primer paso
          avanzado.
     *[other] Las jugadas simples y las técnicas básicas colocan { $digits } números antes del
          primer paso avanzado.
    } { $count ->
      [one] No hay más pasos de ese tipo.
     *[other] En total hay { WORDS($count) } pasos de ese tipo.
    }
plot-key = { COUNT($steps) ->
    [one] La clave es { $steps }.
   *[other] Las claves son { $steps }.
  }
plot-step = el paso { $number } ({ $name })
plot-finish = { $digits ->
    [one] Tras el paso { $number }, una jugada simple coloca el último número.
   *[other] Tras el paso { $number }, los últimos { $digits } números salen con jugadas simples.
  }
