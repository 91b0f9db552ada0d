---@meta
-- The board messages of docs/board-protocol.md, for the type checker.

---@class snakels.Cell
---@field row integer
---@field col integer

---@class snakels.Segment: snakels.Cell
---@field segment integer
---@field glyph string

---@class snakels.Bean: snakels.Cell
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
---@field summary string
---@field reason? string
---@field route? string
---@field path snakels.Cell[]
---@field blame snakels.Cell[]

---@class snakels.Transform
---@field kind string
---@field title string
---@field atCell boolean

---@class snakels.Board
---@field uri string
---@field version integer
---@field stamp string
---@field bookmark string
---@field case integer
---@field cases integer
---@field header lsp.Range
---@field height integer
---@field width integer
---@field snake snakels.Segment[]
---@field beans snakels.Bean[]
---@field walls snakels.Cell[]
---@field locked integer[]
---@field cursor snakels.Cell[]
---@field problems snakels.Problem[]
---@field transforms snakels.Transform[]
---@field answer snakels.Answer
---@field facts? { line: string, advice: string[], idleWalls: snakels.Cell[], idleKeys: integer[] }

---@class snakels.Outcome: snakels.Cell
---@field effect string
---@field marked boolean
---@field label string

---@class snakels.WhatIf
---@field done boolean
---@field title string
---@field best? snakels.Cell
---@field fewest? snakels.Cell
---@field legend { effect: string, sign: string, meaning: string }[]
---@field cells snakels.Outcome[]

---@class snakels.Play
---@field route string
---@field snake snakels.Segment[]
---@field eaten? integer[]
---@field locked integer[]
---@field won? boolean
---@field refused? snakels.Cell
---@field next? snakels.Cell
---@field message string

---@alias snakels.Tool "wallBox"|"bean"|"moveBean"|"key"|"snake"

---@class snakels.Gesture
---@field kind string
---@field tool? snakels.Tool
---@field cells? snakels.Cell[]
---@field height? integer
---@field width? integer

---@class snakels.EditResult
---@field edits lsp.TextEdit[]
---@field case integer
---@field note? string
---@field progress? string
