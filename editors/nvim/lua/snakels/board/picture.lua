-- Turns a board into lines of highlighted text. It knows nothing of windows.

local squares = require("snakels.board.squares")

local M = {}

local ruler_width = 4

-- The columns of a cell: with a map's number of two digits, with a mark on each side, and with one mark.
local numbered, normal, compact = 5, 3, 2

---A text and its highlight groups.
---@alias snakels.Chunk [string, string|string[]]

---@class snakels.Picture
---@field lines snakels.Chunk[][]
---@field cell_width integer
---@field headline? { text: string, line: integer } the first note, and its last line, from 1

---The sign stands in for the server's label in a cell that is too narrow for that.
---@type table<string, { sign: string, group: string }>
local effects = {
  longer = { sign = "+", group = "SnakeLonger" },
  shorter = { sign = "-", group = "SnakeShorter" },
  solves = { sign = "=", group = "SnakeShorter" },
  ["fewer-routes"] = { sign = "r", group = "SnakeLonger" },
  ["more-routes"] = { sign = "m", group = "SnakeShorter" },
  unsolvable = { sign = "x", group = "SnakeError" },
  unknown = { sign = "?", group = "SnakeWarning" },
}

---@generic T: snakels.Cell
---@param items T[]
---@param cell snakels.Cell
---@return T?
function M.find(items, cell)
  return vim.iter(items):find(function(item)
    return item.row == cell.row and item.col == cell.col
  end)
end

---The cell at a line and a character, both from 1. Off the grid, the result is off the board.
---@param line integer
---@param character integer
---@param cell_width integer
---@return snakels.Cell
function M.cell_at(line, character, cell_width)
  return { row = line - 1, col = math.floor((character - 1 - ruler_width) / cell_width) + 1 }
end

---Where a cell's glyph is.
---@param cell snakels.Cell
---@param cell_width integer
---@return integer line
---@return integer character
function M.position_of(cell, cell_width)
  return cell.row + 1, ruler_width + (cell.col - 1) * cell_width + (cell_width == compact and 1 or 2)
end

---Chooses the widest cells that fit, or else the narrowest.
---@param view snakels.View
---@param room integer columns
---@return integer width of the grid
---@return integer cell_width
function M.measure(view, room)
  local wide = view.whatif and numbered or normal
  for _, outcome in ipairs(view.whatif and view.whatif.map.cells or {}) do
    wide = math.max(wide, outcome.marked and 2 + #outcome.label or 0)
  end
  local cell_width = vim.iter({ wide, normal }):find(function(width)
    return ruler_width + view.board.width * width <= room
  end) or compact
  return ruler_width + view.board.width * cell_width, cell_width
end

---@param text string
---@param width integer
---@return string
local function pad(text, width)
  return text .. (" "):rep(width - vim.fn.strchars(text))
end

---@param square snakels.Square
---@param width integer
---@return snakels.Chunk[]
local function draw_cell(square, width)
  local marks, glyph = square.marks or "  ", square.glyph
  local left = width == compact and "" or marks:sub(1, 1)
  if square.arrow then
    return { { left .. glyph, square.group }, { pad(square.arrow, width - #left - 1), "SnakeLeg" } }
  elseif not square.outcome then
    return { { pad(left .. glyph .. marks:sub(2), width), square.group } }
  end
  local effect = effects[square.outcome.effect]
  local sign = { square.best and "*" or effect.sign, { square.group, square.best and "SnakeBest" or effect.group } }
  glyph = square.group == "SnakeFloor" and "" or glyph
  if width == compact then
    -- The sign comes first, or the next cell's bean would read as its number.
    return { sign, { pad(glyph, 1), square.group } }
  elseif width > normal then
    left, sign[1] = square.best and "*" or left, square.outcome.label
  end
  local padding = (" "):rep(width - vim.fn.strchars(left .. glyph .. sign[1]))
  return { { left .. glyph, square.group }, sign, { padding, square.group } }
end

---@param view snakels.View
---@param cell_width integer
---@return snakels.Chunk[][]
local function draw_grid(view, cell_width)
  local ruler, at = "", squares.of(view)
  for col = 1, view.board.width do
    local _, glyph = M.position_of({ row = 0, col = col }, cell_width)
    -- A number that would touch the one before it is left out.
    if glyph - 1 > #ruler then
      ruler = ruler .. (" "):rep(glyph - 1 - #ruler) .. col
    end
  end
  local lines = { { { ruler, "SnakeRuler" } } }
  for row = 1, view.board.height do
    lines[row + 1] = { { ("%3d "):format(row), "SnakeRuler" } }
    for col = 1, view.board.width do
      vim.list_extend(lines[row + 1], draw_cell(at({ row = row, col = col }), cell_width))
    end
  end
  return lines
end

---Spells out the leg to the next bean, since a cell has no room for every pass: "To bean 1: 3→ ↑".
---@param view snakels.View
---@return string?
local function leg_in_words(view)
  local first, last, bean = squares.leg(view)
  local runs = bean and vim.fn.split(view.board.answer.route:sub(first, last), [[\(.\)\1*\zs]]) or {}
  for i, run in ipairs(runs) do
    runs[i] = (#run > 1 and #run or "") .. squares.arrow(run:sub(1, 1))
  end
  return bean and ("To bean %d: %s"):format(bean.number, table.concat(runs, " "))
end

---@param map snakels.WhatIf
---@param cell_width integer
---@return string
local function legend(map, cell_width)
  local signs = { (map.best or map.fewest) and "*: named above" or nil }
  for _, entry in ipairs(map.legend) do
    local narrow = effects[entry.effect].sign .. ": " .. entry.effect:gsub("-", " ")
    table.insert(signs, cell_width > normal and entry.sign .. ": " .. entry.meaning or narrow)
  end
  return table.concat(signs, " · ")
end

---What stands under the grid, the most pressing first.
---@param view snakels.View
---@param cell_width integer
---@return snakels.Chunk[]
local function notes_of(view, cell_width)
  local board, game, map = assert(view.board), view.game, view.whatif and view.whatif.map
  local facts = not game and board.facts or { advice = {}, idleKeys = {} }
  local notes = {}
  local function add(text, group)
    table.insert(notes, text and { text, group } or nil)
  end
  add(view.notice, "SnakeWarning")
  add(game and game.message, game and game.refused and "SnakeError" or "SnakeHead")
  add(map and map.title, "SnakeHead")
  add(view.sketch and view.sketch.prompt, "SnakeCursor")
  add(map and legend(map, cell_width), "SnakeFacts")
  add(view.whatif and view.whatif.subject, "SnakeRuler")
  add(not game and board.answer.reason and "? " .. board.answer.reason, "SnakeBlame")
  for _, problem in ipairs(board.problems) do
    local group = problem.severity == "error" and "SnakeError" or "SnakeWarning"
    add(("! line %d: %s"):format(problem.range.start.line + 1, problem.message), group)
  end
  add(not view.replayed and facts.line, "SnakeFacts")
  add(not (game or map) and leg_in_words(view), "SnakeLeg")
  for _, bean in ipairs(board.beans) do
    local idle = vim.list_contains(facts.idleKeys, bean.number)
    local locked = vim.list_contains((game or view.replayed or board).locked, bean.number)
    local group = idle and "SnakeIdle" or locked and "SnakeLocked" or "SnakeBean"
    add(bean.key and ("%d unlocks %d%s"):format(bean.key, bean.number, idle and " (idle)" or ""), group)
  end
  add(not view.replayed and facts.advice[1], "SnakeFacts")
  local help = "h j k l move, u takes back, ? hints, p plays a route, <Esc> ends"
  add(game and help or "i what if · t transform · P play · g? keys", "SnakeRuler")
  return notes
end

---Wraps by hand, because the window must not wrap the grid. A list breaks only at its dots.
---@param lines snakels.Chunk[][]
---@param note snakels.Chunk
---@param width integer
local function add_wrapped(lines, note, width)
  local chunk
  local text, dots = note[1]:gsub(" · ", " ·\n")
  for word in text:gmatch(dots > 0 and "[^\n]+" or "%S+") do
    if chunk and vim.fn.strdisplaywidth(chunk[1] .. " " .. word) < width then
      chunk[1] = chunk[1] .. " " .. word
    else
      chunk = { chunk and "  " .. word or word, note[2] }
      table.insert(lines, { chunk })
    end
  end
end

---@param view snakels.View
---@param room integer columns
---@return snakels.Picture
function M.draw(view, room)
  if not view.board then
    local lines = {}
    add_wrapped(lines, { view.notice or "", "SnakeWarning" }, room)
    return { lines = lines, cell_width = normal }
  end
  local _, cell_width = M.measure(view, room)
  local picture = { lines = draw_grid(view, cell_width), cell_width = cell_width }
  table.insert(picture.lines, {})
  for i, note in ipairs(notes_of(view, cell_width)) do
    add_wrapped(picture.lines, note, room)
    if i == 1 then
      picture.headline = { text = note[1], line = #picture.lines }
    end
  end
  return picture
end

return M
