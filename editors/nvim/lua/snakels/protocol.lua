---@meta
-- The board messages of docs/protocol.md, for the type checker.

---@class snakels.Cell
---@field row integer
---@field col integer

---@class snakels.Item: snakels.Cell
---@field range lsp.Range

---@class snakels.Segment: snakels.Item
---@field glyph string

---@class snakels.Bean: snakels.Item
---@field number integer
---@field glyph string
---@field key? integer
---@field eatenAt? integer

---@class snakels.Problem
---@field severity "error"|"warning"
---@field message string
---@field range lsp.Range
---@field cells snakels.Cell[]

---@class snakels.Answer
---@field status "solving"|"solved"|"unsolvable"|"gave-up"|"invalid"
---@field title string
---@field path snakels.Cell[]
---@field blame snakels.Cell[]

---@class snakels.Board
---@field uri string
---@field version integer
---@field case integer
---@field cases integer
---@field header lsp.Range
---@field height integer
---@field width integer
---@field snake snakels.Segment[]
---@field beans snakels.Bean[]
---@field walls snakels.Item[]
---@field cursor snakels.Cell[]
---@field problems snakels.Problem[]
---@field answer snakels.Answer

---@class snakels.Gesture
---@field kind "toggleWalls"|"addBean"|"moveBean"|"removeBean"|"setKey"|"drawSnake"|"resize"|"addCase"
---@field cells? snakels.Cell[]
---@field bean? integer
---@field key? integer
---@field height? integer
---@field width? integer
