## Nishio

name-nishio = Nishio
summary-nishio = Una suposición, seguida solo en su número.
rule-nishio =
    Supón que un candidato es verdadero, o falso, y sigue solo su número: cada vez que se coloca, se
    elimina de las casillas que lo ven, y la zona a la que le quede una sola posición recibe el
    siguiente. Si se llega a una contradicción, la suposición era errónea.
note-nishio =
    En una lista de pasos figura, para cada candidato eliminable, la cadena más sencilla que lo
    elimina.

## Cell Forcing Chain

name-cell-forcing-chain = Cadena forzada de casilla
summary-cell-forcing-chain = Una cadena simple desde cada candidato de una casilla.
rule-cell-forcing-chain =
    Una casilla ha de tomar uno de sus candidatos. Sigue una cadena simple desde cada uno: aquello a
    lo que lleven todas es cierto, tome la casilla el que tome.
note-cell-forcing-chain = { note-nishio }

## Region Forcing Chain

name-region-forcing-chain = Cadena forzada de zona
summary-region-forcing-chain = Una cadena simple desde cada posición de un número en una zona.
rule-region-forcing-chain =
    Una zona ha de tener un número en una de sus posiciones. Sigue una cadena simple desde cada una:
    aquello a lo que lleven todas es cierto, vaya donde vaya el número.
note-region-forcing-chain = { note-nishio }

## Dynamic Forcing Chain

name-dynamic-forcing-chain = Cadena forzada dinámica
summary-dynamic-forcing-chain = Una suposición, seguida por todas las jugadas simples.
rule-dynamic-forcing-chain =
    Supón que un candidato es verdadero, o falso, y coloca todos los candidatos únicos y posiciones
    únicas que resulten; a diferencia de una cadena simple, cada uno puede deberse a varias
    consecuencias anteriores juntas. Una suposición que se contradice es errónea, y es cierto lo que
    se sigue de todos los casos de una casilla, de un número en una zona o de un candidato.
note-dynamic-forcing-chain = { note-nishio }

## Dynamic Forcing Chain Plus

name-dynamic-forcing-chain-plus = Cadena forzada dinámica plus
summary-dynamic-forcing-chain-plus = Una suposición, seguida por jugadas simples y patrones básicos.
rule-dynamic-forcing-chain-plus =
    Una cadena forzada dinámica que, cuando no quedan candidatos únicos ni posiciones únicas, puede
    continuar con candidatos apuntadores, una reducción línea-caja, un par desnudo u oculto o un
    X-Wing surgidos de su suposición.
note-dynamic-forcing-chain-plus = { note-nishio }

## Nested Forcing Chain

name-nested-forcing-chain = Cadena forzada anidada
summary-nested-forcing-chain = Suposiciones dentro de una suposición.
rule-nested-forcing-chain =
    Una cadena forzada dinámica que puede continuar con cadenas internas surgidas de su suposición.
    Una cadena interna puede tener a su vez otras, con la profundidad que haga falta.
note-nested-forcing-chain =
    Las cadenas internas pueden ser simples (dificultad desde 9.5), forzadas de casilla y de zona
    (10.0), dinámicas (10.5) o anidadas. Solo se prueba un tipo más profundo cuando no existe ningún
    otro paso. { note-nishio }

## Nets: the summary

net-refuted = Si { $assumed }, al final { $conflict }. Por tanto, { $conclusion }.
net-cases-agree = En todos los casos, { $conclusion }.
net-cases-end-in = Al seguir cada caso se ve que { OR($ends) }. Por tanto, { $conclusion }.
net-one-of-cells = { OR($cells) } es { $digit }

## Nets: the lines that open a case. After a colon, the case's own lines follow, indented.

net-suppose = Supongamos que { $assumed }:
net-case = Si { $assumed }, entonces { $conclusion }:
net-case-ends-in = Si { $assumed }, entonces { $end }, así que { $conclusion }:
net-case-at-once = Si { $assumed }, entonces { $conclusion }.
net-case-is-conclusion = Si { $assumed }, esa es ya la conclusión.

## Nets: the lines of a case

net-given = { $clause }, por { $causes }.
net-stated = { $clause }.
net-cause-is = { $cell }={ $digit }
net-cause-is-not = { $cell }≠{ $digit }
net-cause-step = {"["}{ $number }]
net-as-before = Como en el caso en que { $earlier }, se deduce sucesivamente que { $facts }.

net-last-digit = { $cell } solo puede ser { $digit }
net-last-place = { $cell } es el único { $digit } que queda en { $house }
net-digits-left = { $cell } es { OR($digits) }
net-places-left = el { $digit } de { $house } está en { OR($cells) }
net-is-or-is-not = o { $cell } es { $digit }, o no lo es

## Nets: conflicts, which are clauses

net-no-digit = { $cell } se queda sin candidatos
net-no-place = { $house } se queda sin sitio para el { $digit }
net-two-digits = { $cell } es a la vez { $digits }
net-digit-twice = { $cells }, que se ven, son ambas { $digit }
net-is-and-is-not = { $cell } ha de ser { $digit } y no puede serlo

## Nets: steps within a case, which later lines cite by number

net-inner = {"["}{ $number }] { $statement }
net-lemma = El lema [{ $number }] vale siempre que se cumpla { $premises }. { $statement }
net-lemma-applies = Se aplica el lema [{ $number }], por { $causes }, así que { $outcome }.
net-pattern = Por { $causes }, { $pattern }, así que { $outcome }.
net-locked = el { $digit } de { $house } está en { $other }
net-naked-pair = { $cells } forman un par desnudo de { $digits }
net-hidden-pair = { $digits } forman un par oculto de { $house } en { $cells }
net-x-wing = los { $digit } de { $houses } forman un X-Wing en { $cells }
net-inner-refuted = { $conclusion }, porque si { $assumed }, entonces { $conflict }:
net-inner-cases = { $conclusion } en cada uno de estos casos. { $alternatives }
net-loop =
    Estas alternativas forman un bucle en el que es verdadero un candidato de cada dos, en un
    sentido o en el otro. En cualquier caso, { $outcome }:
net-loop-link = { $choices } { $second } descartaría { $next }.

net-key-forced = forzado
net-key-ruled-out = descartado
net-key-pattern = paso interno
