-- Turns a board into lines and highlights. It knows nothing of windows.

local squares = require("snakels.board.squares")

local M = {}

local ruler_width = 4

---The columns of a cell without a map's numbers: a glyph between two marks.
M.narrow = 3

---@class snakels.Scene
---@field board snakels.Board
---@field step integer how far the replay has come
---@field sketch? snakels.Sketch a gesture that is half made
---@field survey? snakels.Survey
---@field game? snakels.Play

---@class snakels.Picture
---@field lines string[]
---@field highlights { line: integer, first: integer, last: integer, group: string }[] from 0, last exclusive
---@field cell_width integer
---@field headline? { text: string, line: integer } what a game or a map has to say, and where, from 1

---@type table<string, { sign: string, group: string }>
local effects = {
  longer = { sign = "▲", group = "SnakeLonger" },
  shorter = { sign = "▼", group = "SnakeShorter" },
  solves = { sign = "✓", group = "SnakeShorter" },
  same = { sign = "", group = "SnakeSame" },
  unsolvable = { sign = "", group = "SnakeError" },
  unknown = { sign = "", group = "SnakeWarning" },
}

---@generic T: snakels.Cell
---@param items T[]
---@param cell snakels.Cell
---@return T?, integer?
function M.find(items, cell)
  for i, item in ipairs(items) do
    if item.row == cell.row and item.col == cell.col then
      return item, i
    end
  end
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
  return cell.row + 1, ruler_width + (cell.col - 1) * cell_width + 2
end

---@param board snakels.Board
---@param cell_width integer
---@return integer
function M.width(board, cell_width)
  return ruler_width + board.width * cell_width
end

---The columns of a cell: with room for a map's numbers, if there is a map and that fits.
---@param scene snakels.Scene
---@param width integer
---@return integer
function M.cell_width(scene, width)
  if not scene.survey then
    return M.narrow
  end
  local digits = math.max(2, #tostring(#scene.board.answer.path))
  for _, outcome in ipairs(scene.survey.map.cells) do
    digits = math.max(digits, vim.fn.strchars(outcome.label))
  end
  local wide = M.narrow + 1 + digits
  return M.width(scene.board, wide) <= width and wide or M.narrow
end

---@param outcome snakels.Outcome
---@return string
function M.label(outcome)
  return effects[outcome.effect].sign .. outcome.label
end

---@param text string
---@param width integer
---@return string
local function pad(text, width)
  return text .. (" "):rep(width - vim.fn.strchars(text))
end

---@param square snakels.Square
---@param outcome? snakels.Outcome
---@param cell_width integer
---@return [string, string][] chunks
local function draw_cell(square, outcome, cell_width)
  local left, right = square.left or " ", square.right or " "
  if not outcome then
    return { { pad(left .. square.glyph .. right, cell_width), square.group } }
  end
  local effect = effects[outcome.effect]
  -- Without the floor's dots, the walls stand out.
  local glyph = square.glyph == "." and "" or square.glyph
  if cell_width == M.narrow then
    local sign = outcome.status ~= "solved" and outcome.label or outcome.effect == "same" and "=" or effect.sign
    return { { left .. glyph, square.group }, { glyph == "" and sign .. right or sign, effect.group } }
  end
  local label = pad(pad(effect.sign, 1) .. outcome.label, cell_width - M.narrow)
  return { { left .. pad(glyph, 1), square.group }, { label, effect.group }, { right, square.group } }
end

---@param picture snakels.Picture
---@param chunks [string, string][] texts with their highlight groups
local function add_line(picture, chunks)
  local texts, column = {}, 0
  for i, chunk in ipairs(chunks) do
    texts[i] = chunk[1]
    local last = column + #chunk[1]
    table.insert(picture.highlights, { line = #picture.lines, first = column, last = last, group = chunk[2] })
    column = last
  end
  table.insert(picture.lines, table.concat(texts))
end

---Wraps by hand, because the window must not wrap the grid.
---@param picture snakels.Picture
---@param text string
---@param group string
---@param width integer
local function add_note(picture, text, group, width)
  local line
  for word in text:gmatch("%S+") do
    if line and vim.fn.strdisplaywidth(line .. " " .. word) >= width then
      add_line(picture, { { line, group } })
      line = "  " .. word
    else
      line = line and line .. " " .. word or word
    end
  end
  add_line(picture, { { line or "", group } })
end

---@param picture snakels.Picture
---@param scene snakels.Scene
local function add_grid(picture, scene)
  local ruler = (" "):rep(ruler_width)
  for col = 1, scene.board.width do
    ruler = ruler .. pad(("%2d"):format(col), picture.cell_width)
  end
  add_line(picture, { { ruler, "SnakeRuler" } })

  local outcomes = vim.defaulttable(function()
    return {}
  end)
  for _, outcome in ipairs(scene.survey and scene.survey.map.cells or {}) do
    outcomes[outcome.row][outcome.col] = outcome
  end
  for row, line in ipairs(squares.of(scene)) do
    local chunks = { { ("%3d "):format(row), "SnakeRuler" } }
    for col, square in ipairs(line) do
      vim.list_extend(chunks, draw_cell(square, outcomes[row][col], picture.cell_width))
    end
    add_line(picture, chunks)
  end
end

---What stands under the grid, the most pressing first.
---@param scene snakels.Scene
---@return [string, string][] notes texts with their highlight groups
local function notes_of(scene)
  local board, game = scene.board, scene.game
  local notes = {}
  if game then
    table.insert(notes, { game.message, game.refused and "SnakeError" or "SnakeHead" })
  elseif scene.survey then
    table.insert(notes, { scene.survey.subject, "SnakeHead" })
    table.insert(notes, { scene.survey.map.title, "SnakeHead" })
  end
  if board.answer.status == "unsolvable" and not game then
    table.insert(notes, { "? " .. board.answer.title, "SnakeBlame" })
  end
  for _, problem in ipairs(board.problems) do
    local group = problem.severity == "error" and "SnakeError" or "SnakeWarning"
    table.insert(notes, { ("! line %d: %s"):format(problem.range.start.line + 1, problem.message), group })
  end
  local locked = squares.moment(scene).locked
  for _, bean in ipairs(board.beans) do
    if bean.key then
      local group = vim.list_contains(locked, bean.number) and "SnakeLocked" or "SnakeBean"
      table.insert(notes, { ("%d unlocks %d"):format(bean.key, bean.number), group })
    end
  end
  if scene.sketch then
    table.insert(notes, { scene.sketch.prompt, "SnakeCursor" })
  elseif game then
    table.insert(notes, { "h j k l move, u takes back, ? hints, p plays a route, <Esc> ends", "SnakeRuler" })
  elseif scene.survey then
    table.insert(notes, { "▲ longer, ▼ shorter, ✓ solves, × no solution, ? gave up", "SnakeRuler" })
  else
    table.insert(notes, { "i asks what if, P plays, g? lists the keys", "SnakeRuler" })
  end
  return notes
end

---@param scene snakels.Scene
---@param width integer the columns that there are
---@return snakels.Picture
function M.draw(scene, width)
  ---@type snakels.Picture
  local picture = { lines = {}, highlights = {}, cell_width = M.cell_width(scene, width) }
  add_grid(picture, scene)
  add_line(picture, {})
  local headline = scene.game and scene.game.message or scene.survey and scene.survey.map.title
  for _, note in ipairs(notes_of(scene)) do
    add_note(picture, note[1], note[2], width)
    if note[1] == headline then
      picture.headline = { text = note[1], line = #picture.lines }
    end
  end
  return picture
end

return M
