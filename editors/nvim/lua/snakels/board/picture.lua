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

---@type table<string, { sign: string, group: string }>
local effects = {
  longer = { sign = "+", group = "SnakeLonger" },
  shorter = { sign = "-", group = "SnakeShorter" },
  solves = { sign = "=", group = "SnakeShorter" },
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

---"+6", "-2", "=12" for a solution where there was none, or only a sign.
---@param outcome snakels.Outcome
---@return string
local function label(outcome)
  local number = outcome.change and math.abs(outcome.change) or outcome.effect == "solves" and outcome.steps
  return effects[outcome.effect].sign .. (number or "")
end

---Chooses the widest cells that fit, or else the narrowest.
---@param view snakels.View
---@param room integer columns
---@return integer width of the grid
---@return integer cell_width
function M.measure(view, room)
  local wide = view.whatif and numbered or normal
  for _, outcome in ipairs(view.whatif and view.whatif.map.cells or {}) do
    wide = math.max(wide, outcome.marked and 2 + #label(outcome) or 0)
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
  local left, glyph = width == compact and "" or square.left or " ", square.glyph
  if not square.outcome then
    return { { pad(left .. glyph .. (square.right or ""), width), square.group } }
  end
  local effect = effects[square.outcome.effect]
  local sign = { square.best and "*" or effect.sign, { square.group, square.best and "SnakeBest" or effect.group } }
  glyph = square.group == "SnakeFloor" and "" or glyph
  if width == compact then
    -- The sign comes first, or the next cell's bean would read as its number.
    return { sign, { pad(glyph, 1), square.group } }
  elseif width > normal then
    left, sign[1] = square.best and "*" or left, label(square.outcome)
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

---What stands under the grid, the most pressing first.
---@param view snakels.View
---@return snakels.Chunk[]
local function notes_of(view)
  local board, game = assert(view.board), view.game
  local notes = {}
  local function add(text, group)
    table.insert(notes, text and { text, group })
  end
  add(view.notice, "SnakeWarning")
  add(game and game.message, game and game.refused and "SnakeError" or "SnakeHead")
  add(view.whatif and view.whatif.map.title, "SnakeHead")
  add(view.sketch and view.sketch.prompt, "SnakeCursor")
  add(view.whatif and view.whatif.subject, "SnakeRuler")
  add(not game and board.answer.reason and "? " .. board.answer.reason or nil, "SnakeBlame")
  for _, problem in ipairs(board.problems) do
    local group = problem.severity == "error" and "SnakeError" or "SnakeWarning"
    add(("! line %d: %s"):format(problem.range.start.line + 1, problem.message), group)
  end
  for _, bean in ipairs(board.beans) do
    local locked = vim.list_contains((game or view.replayed or board).locked, bean.number)
    add(bean.key and ("%d unlocks %d"):format(bean.key, bean.number), locked and "SnakeLocked" or "SnakeBean")
  end
  if game then
    add("h j k l move, u takes back, ? hints, p plays a route, <Esc> ends", "SnakeRuler")
  elseif view.whatif then
    add("* longest, + longer, - shorter, = solves, x no solution, ? gave up", "SnakeRuler")
  else
    add("i asks what if, P plays, g? lists the keys", "SnakeRuler")
  end
  return notes
end

---Wraps by hand, because the window must not wrap the grid.
---@param lines snakels.Chunk[][]
---@param note snakels.Chunk
---@param width integer
local function add_wrapped(lines, note, width)
  local chunk
  for word in note[1]:gmatch("%S+") do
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
  for i, note in ipairs(notes_of(view)) do
    add_wrapped(picture.lines, note, room)
    if i == 1 then
      picture.headline = { text = note[1], line = #picture.lines }
    end
  end
  return picture
end

return M
