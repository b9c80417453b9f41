review-mistakes-heading = { $count ->
    [one] { $count } error que corregir primero
   *[other] { $count } errores que corregir primero
  }
review-notes-heading = estas marcas parecen notas
review-notes =
    Si solo marcas algunos candidatos, indica que tus marcas son notas (--marks notes), y los que
    falten no contarán como eliminados. Si se supone que están completas, esto es lo que falla:
review-wrong-digit = El { $digit } de { $cell } es incorrecto.
review-struck = El { $digit } está eliminado de { $cell }, pero va ahí.
review-missing = En las marcas de { $cell } falta el número que va ahí.
review-stale = { $cell } aún tiene marcado un { $digit }, que { $holder } descarta.
hint-if-written =
    Si ya has escrito el { $digit } en { $cell }, esa marca sobra en { $cells }: bórrala y vuelve a
    preguntar.
review-more-stale = { $count ->
    [one] Hay otra marca descartada del mismo modo.
   *[other] Hay otras { $count } marcas descartadas del mismo modo.
  }

help-outside-grid = en este sudoku las filas, las columnas y los números van del 1 al { $size }
help-other-puzzle = aquí { $cell } es { $found }, pero --givens tiene un { $digit } en esa casilla
help-maybe-notes = si las marcas son solo notas, indícalo con --marks notes
help-clauses = { CLAUSES($clauses) }

hint-steps-heading = { $count ->
    [one] { $count } paso hasta el siguiente número
   *[other] { $count } pasos hasta el siguiente número
  }
hint-full-heading = el tablero está completo y es correcto
hint-key = Busca: { $name }.
hint-easier-first = { $count ->
    [one] Antes hay un paso más fácil: { $names }.
   *[other] Antes hay { WORDS($count) } pasos más fáciles: { $names }.
  }
hint-where = Fíjate en { $place }.
hint-where-first = Para el primer paso, fíjate en { $place }.
hint-new-technique =
    Aquí no basta con lo que sabes. La siguiente técnica que debes aprender es «{ $name }».
    { $rule }
hint-further-technique = Este número requiere además otra técnica: { $name }. { $rule }

hint-all-of-digit = los { $digit }
hint-place-house = { $house }
hint-place-from-house = { $house }, donde empieza el patrón
hint-place-digits = { $digits } de { $house }
hint-place-digits-from-house = { $digits }, empezando por { $house }
hint-place-from-cell = { $cell }, donde empieza la cadena
hint-place-from-candidate = el { $digit } de { $cell }, donde empieza la cadena

why-heading = { $holds ->
    [yes] en efecto, { $fact }
    [no] no, { $fact }
   *[asked] { $fact }
  }
why-steps-heading = { $count ->
    [one] { $answer } ({ $count } paso, dificultad { $rating })
   *[other] { $answer } ({ $count } pasos, dificultad { $rating })
  }
why-given = El { $digit } de { $cell } es un número inicial.
why-placed = Has colocado el { $digit } en { $cell }, y es correcto.
why-seen = { $cell } ve el { $digit } de { $holder }.
why-beside = Las reglas no permiten un { $digit } en { $cell } junto con { $other }.
why-forbidden = Las reglas no permiten un { $digit } en { $cell }.
why-struck = Has eliminado el { $digit } de { $cell }, y es correcto.
why-so = Por tanto, { $fact }.
why-so-after = { $placed }, así que { $fact }.

## A puzzle that may be mistyped

help-suspects = revisa { $cells }
diagnosis-compare = Así se ha leído el sudoku. Compáralo con el original.
diagnosis-slip = { $several ->
    [yes] Puede que falte un número inicial, o que alguno esté mal copiado o fuera de su sitio.
   *[no] Puede que algún número inicial esté mal copiado o fuera de su sitio.
  }
diagnosis-suspects = { COUNT($cells) ->
    [one] La casilla más probable es { $cells }.
   *[other] Las casillas más probables son, por orden, { $cells }.
  }
diagnosis-rule = { $several ->
    [yes] También puede que falte una regla.
   *[no] También puede que alguna regla esté mal copiada o fuera de su sitio.
  }
diagnosis-own-mistake =
    Los números iniciales tienen una sola solución. Revisa lo que has escrito en { $cells }.
diagnosis-tall-boxes =
    Tiene una sola solución si sus cajas son de { $rows } filas por 2 columnas. Para indicarlo, pon
    delante las líneas `variant { $size }x{ $size }` y `boxes { $rows }x2`, y `givens` antes de sus
    filas.
unknown-argument = «{ $word }» no es un archivo ni un sudoku
not-a-claim = no se entiende { $found }: { $flaw ->
    [cell] no empieza por una casilla
    [range] las filas y las columnas van del 1 al 9
    [digit] debe terminar en un número del 1 al 9
   *[sign] tras la casilla va = o -
  }; escribe r3c4=7, r3c4-7, o r3c4 para preguntar su número

## Exercises

practice-heading = un paso por encontrar
practice-right-heading = correcto
practice-so-far-heading = bien hasta ahora
practice-wrong-heading = no es correcto
practice-right = Lo has encontrado: { $name }.
practice-so-far = { $left ->
    [one] Vas bien, y queda una jugada más.
   *[other] Vas bien, y quedan { $left } jugadas más.
  }
practice-unfounded = Es cierto que { $fact }, pero no se deduce con esta técnica.

## Forums

forum-between = Después: { COMMAS($parts) }.
forum-basic = { $name } ({ $effect })
forum-singles = { $count ->
    [one] 1 jugada simple
   *[other] { $count } jugadas simples
  }

## A short explanation

net-in-place-of-several =
    Esta es una sola red larga en lugar de varias más cortas, y lleva la dificultad del sudoku.

## Moves that are checked in order

moves-true-heading = { $count ->
    [one] la jugada es correcta, con dificultad { $rating }
   *[other] las { $count } jugadas son correctas, y la más difícil tiene dificultad { $rating }
  }
moves-false-heading = la jugada { $number } es la primera incorrecta
moves-missing = el sudoku no va seguido de ninguna jugada
move-true = { $count ->
    [one] sí, en 1 paso: { $name } ({ $rating })
   *[other] sí, en { $count } pasos; el más difícil: { $name } ({ $rating })
  }
move-evident = sí, como ya se ve en el tablero

## Sheets of exercises

book-exercises = Ejercicios
exercise-answer = Ejercicio { $number }: { $title }
exercise-task = Ejercicio { $number }. Busca: { $name }.

## Lists of steps

steps-after-basics = Tras las jugadas simples y las técnicas básicas:
steps-repeating = { $count ->
    [one] Hay 1 paso más que no aporta nada nuevo; --full lo muestra.
   *[other] Hay { $count } pasos más que no aportan nada nuevo; --full los muestra.
  }
