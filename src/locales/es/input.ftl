### Input that cannot be read as a puzzle.

## Where it is

input-line = línea { $line }
input-file-and-line = { $input }:{ $line }
input-at = { $place }: { $problem }
input-unnamed = lo que has introducido

## A whole input

input-no-puzzle = no hay ningún sudoku en { $input }
input-no-record = no hay ningún registro en { $input }
input-unreadable = no se puede leer { $input }: { $cause }
input-foreign = { $kind ->
    [zip] es un archivo zip o un documento de oficina; descomprímelo o guárdalo como CSV
    [office] es un documento de oficina antiguo; guárdalo como .xlsx, CSV o texto
    [workbook] es una hoja de cálculo o un archivo zip; guárdalo como CSV
    [compressed] está comprimido, y no con gzip; descomprímelo
    [pdf] es un documento PDF; copia el sudoku o haz una captura de pantalla
    [heic] es una imagen HEIC o AVIF, o un vídeo; guárdala como JPEG o haz una captura de pantalla
    [picture] es una imagen de un tipo que no se lee
    [parquet] es un archivo Parquet; expórtalo como CSV, por ejemplo con to_csv de pandas
    [sqlite] es una base de datos SQLite; exporta su tabla con sqlite3 -csv -header
    [utf32] está en UTF-32; guárdalo como UTF-8
   *[binary] no es texto
  }

## The wrong number of something

input-length = hay { $count ->
    [1] 1 carácter
   *[other] { $count } caracteres
  }, y un sudoku tiene 81
input-lost-zeros = hay { $count } cifras, y un sudoku tiene 81; puede que una hoja de cálculo haya
    quitado los ceros del principio
input-marks-length = hay { $count } caracteres, y una línea de candidatos tiene 729
input-cell-count = hay { $count } casillas, y un sudoku tiene 81
input-row-count = la cuadrícula tiene { $count ->
    [1] 1 fila
   *[other] { $count } filas
  }, y un sudoku tiene 9
input-row-length = la fila { $row } tiene { $cells } casillas, y debe tener 9
input-field-count = hay { $fields } campos, y la cabecera tiene { $columns }
input-missing = no hay ningún sudoku donde debería haber uno
input-several = hay { $count } sudokus donde debería haber uno

## A wrong cell

input-character = { $character } en { $cell } no es un número ni una casilla vacía
input-several-digits = { $cell } tiene varios números, en una cuadrícula sin más candidatos anotados
input-rounded = una hoja de cálculo ha convertido el sudoku en el número { $number }; importa su
    columna como texto
input-deletion = { $word } no es un candidato eliminado, que se escribe con número, fila y columna
input-wrong-solution = el sudoku tiene un { $digit } en { $cell }, y la solución que lo acompaña no;
    corrige uno de los dos o quita la solución
input-solution-clash = la solución que acompaña al sudoku repite un número en { $cells }; corrígela
    o quítala

## What could be read in two ways

input-unknown-flag = puede que { $key } indique qué números son los iniciales, y no se entiende
input-zero-based = hay ceros además de casillas vacías, y ningún 9; puede que los números vayan del
    0 al 8
input-margins = la cuadrícula tiene una columna vacía en el borde, y no se sabe dónde empieza;
    escribe 0 en sus casillas vacías
input-only-answer = la página trae la solución oculta, pero no el sudoku; copia la cuadrícula que
    muestra

## What is not supported

input-size = es un sudoku de { $size }×{ $size }, y el mayor que se admite es el de 9×9
input-variant = es una variante ({ $kind }) escrita de una forma que no se admite
input-rules = no se pueden leer sus reglas ({ $error })
input-refused = { $reason }
input-version = es un registro de la versión { $version }, que este programa aún no conoce
input-unsupported = este formato no se admite ({ $what })
input-short-link = es un enlace corto, y solo su sitio web tiene el sudoku; exporta allí el sudoku o
    su enlace largo
input-entities = el documento declara entidades, que no se admiten
input-limit = se supera el límite de { $limit } { $unit } ({ $what })

## A damaged file

input-damaged = los datos están incompletos o dañados ({ $format }: { $flaw })
input-mixed-encodings = esta línea no es texto, o usa otra codificación que el principio del archivo
input-stray-moves = hay jugadas que no siguen a ninguna cuadrícula de Simple Sudoku
input-inherited = ya era ilegible cuando se escribió este registro: { $cause }

## Writing

output-loses-rules = el formato { $format } no puede guardar las reglas de este sudoku; usa text, line,
    json o f-puzzles
output-loses-marks = sus candidatos forman parte del sudoku, y el formato { $format } no puede
    guardarlos; usa hodoku o 729
