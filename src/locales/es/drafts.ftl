all-candidates-true = hay varias soluciones, y cada candidato que queda está en alguna de ellas
no-common-digit = hay varias soluciones, y ningún número más es común a todas
path-unfinished = { $count ->
    [one] Tras 1 paso, { all-candidates-true }.
   *[other] Tras { $count } pasos, { all-candidates-true }.
  }
true-candidates = Los números que cada casilla tiene en alguna solución:
undecided-candidates = De ellos, aún no se han decidido estos: { COMMAS($candidates) }.
clue-given = { $cell }={ $digit }
the-rule-called = la regla «{ $id }»
clues-needed = Pistas necesarias: { COMMAS($clues) }.
clues-spare = { $count ->
    [0] No sobra ninguna pista.
    [one] Sobra 1 pista. Sin ella:
   *[other] Puede quitarse cualquiera de { $count } pistas. Sin ella:
  }
clues-finishing = { $count ->
    [0] Hay varias soluciones, y ninguna pista por sí sola deja una única.
    [one] Hay varias soluciones. Esta pista deja solo una:
   *[other] Hay varias soluciones. Cada una de estas { $count } pistas deja solo una:
  }
