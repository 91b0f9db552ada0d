---@meta
-- The board messages of docs/board-protocol.md, for the type checker.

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
---@field route? string
---@field path snakels.Cell[]
---@field blame snakels.Cell[]

---@class snakels.Transform
---@field kind string
---@field title string
---@field atCell boolean
---@field case integer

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
---@field transforms snakels.Transform[]
---@field answer snakels.Answer

---@class snakels.Outcome: snakels.Cell
---@field status "solved"|"unsolvable"|"gave-up"
---@field effect "same"|"longer"|"shorter"|"unsolvable"|"solves"|"unknown"
---@field label string

---@class snakels.WhatIf
---@field done boolean
---@field title string
---@field cells snakels.Outcome[]

---@class snakels.Play: snakels.Moment
---@field route string
---@field refused? snakels.Cell
---@field next? snakels.Cell
---@field message string

---@class snakels.Gesture
---@field kind "toggleWalls"|"addBean"|"moveBean"|"removeBean"|"setKey"|"drawSnake"|"resize"|"addCase"|string
---@field cells? snakels.Cell[]
---@field bean? integer
---@field key? integer
---@field height? integer
---@field width? integer
