### Japanese, made by a language model and not reviewed by a native speaker. The English files say
### what each message is for.

## Building blocks

space = {""}
list-and = ・
list-or = か
list-nor = も
list-series = こと、
list-commas = 、
list-clauses = 。
list-sentences = { space }
number-in-words = { $number }
house = { $kind ->
    [row] 行{ $name }
    [column] 列{ $name }
    [region] 領域{ $name }
    [diagonal] { $ordinal ->
        [0] 右下がりの対角線
       *[1] 右上がりの対角線
      }
    [window] ウィンドウ{ $name }
    [disjoint] 同位置グループ{ $name }
    [extra] 追加領域{ $name }
   *[box] ブロック{ $name }
  }
candidate = { $cell }の{ $digit }
the-cell = { $cell }
digit-in-house = { $house }の{ $digit }
named = { $name }
all-of = { COMMAS($clauses) }
losses = { SERIES($clauses) }
cell-is = { $cell }に{ $digit }が入る
cell-is-not = { $cell }に{ $digit }が入らない
cells-are-not = { COUNT($digits) ->
    [1] { $cells }に{ $digits }が入らない
   *[other] { $cells }に{ NOR($digits) }も入らない
  }

## What a key calls the roles, where a step has no words of its own for them

role-primary = パターン
role-secondary = 対になる部分
role-tertiary = 第3のグループ
role-exception = 例外
role-assumed = 仮定
role-conflict = 矛盾

## Clauses about nodes. A node is a digit in one cell, or somewhere in a few.

node-holds = { OR($cells) }に{ $digit }が入る
node-cell-is-either = { $cell }に{ OR($digits) }が入る
node-either = { $first }か、または{ $second }
node-place = { $house }の{ $digit }は{ OR($cells) }に入り
node-places = { COMMAS($clauses) }ます。
node-verdict =
    したがって、{ OR($holders) }が{ $digit }です。{ $targets }は{ node-holders }ので、{ $digit }を
    除外できます。
node-holders = { COUNT($holders) ->
    [1] その影響範囲にある
    [2] どちらの影響範囲にもある
   *[other] この{ COUNT($holders) }マスすべての影響範囲にある
  }
