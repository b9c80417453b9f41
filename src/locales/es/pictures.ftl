## Pictures

picture-untitled = Sudoku
picture-step = Paso { $number }: { $title }
picture-lines-left-out = { $count ->
    [one] La solución paso a paso tiene 1 línea más de este razonamiento.
   *[other] La solución paso a paso tiene { $count } líneas más de este razonamiento.
  }
key-strong = al menos uno es verdadero
key-weak = como mucho uno es verdadero
key-implies = lleva a
key-denied = se supone falso
key-linked = en el recorrido
key-group = en grupo

picture-row = { $row }: { $digits }.
picture-blank = vacía
picture-step-description = { $reason } Resultado: { $effect }. { $board }

captcha-title = Captcha de colores
captcha-description = Escribe el número de cada color del recuadro, en orden de lectura.

## Books

book-labelled = { $index }. { $label }
book-level-and-time = { $level }, { $time }
book-no-single-solution = sin solución única
book-answers = Soluciones
book-answers-to = Soluciones: { $title }
book-singles = { $count ->
    [one] El paso { $first } es una jugada simple: { COMMAS($placements) }.
   *[other] Los pasos { $first } a { $last } son jugadas simples: { COMMAS($placements) }.
  }
book-unsolved = Los pasos terminan aquí, sin llegar a la solución.
book-contents = Índice
book-how-to-play = Cómo se juega
book-example = Un ejemplo
book-task = Escribe un número en cada casilla vacía, de modo que se cumplan las reglas siguientes. Solo hay
    una manera de hacerlo, y nunca hace falta adivinar. { $has_boxes ->
    [yes] Las filas son horizontales, las columnas verticales, y una caja es un bloque de borde grueso.
   *[no] Las filas son horizontales, y las columnas, verticales.
  }
book-example-solved = Su solución
book-range = { $count ->
    [one] Sudoku { $first }
   *[other] Sudokus del { $first } al { $last }
  }
book-up-to-minutes = Hasta { $most } minutos
book-minutes = De { $least } a { $most } minutos
book-over-minutes = Más de { $least } minutos
book-kind-and-level = { $kind }, { $level }
