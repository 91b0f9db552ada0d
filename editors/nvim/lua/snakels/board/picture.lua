-- Turns a board into lines and highlights. It knows nothing of windows.
--
-- A cell is three columns: its glyph between two marks. The marks repeat what
-- the colours say, for those who cannot see the colours.

local M = {}

local cell_width = 3
local ruler_width = 4

---@class snakels.Picture
---@field lines string[]
---@field highlights { line: integer, first: integer, last: integer, group: string }[] from 0, last exclusive

---@class snakels.Square
---@field glyph string
---@field group string
---@field marks? string
---@field mark_group? string

---The cell at a window's cursor position. Off the grid, the result is off the board.
---@param position [integer, integer]
---@return snakels.Cell
function M.cell_at(position)
  return { row = position[1] - 1, col = math.floor((position[2] - ruler_width) / cell_width) + 1 }
end

---The cursor position of a cell's glyph.
---@param cell snakels.Cell
---@return [integer, integer]
function M.position_of(cell)
  return { cell.row + 1, ruler_width + (cell.col - 1) * cell_width + 1 }
end

---@param board snakels.Board
---@return integer
function M.width(board)
  return ruler_width + board.width * cell_width
end

---Gives cells, head first, the glyphs of a snake.
---@param cells snakels.Cell[]
---@return { row: integer, col: integer, glyph: string }[]
local function as_snake(cells)
  local snake = {}
  for i, cell in ipairs(cells) do
    local ahead, glyph = cells[i - 1], "@"
    if ahead and ahead.row ~= cell.row then
      glyph = ahead.row < cell.row and "^" or "v"
    elseif ahead then
      glyph = ahead.col < cell.col and "<" or ">"
    end
    snake[i] = { row = cell.row, col = cell.col, glyph = glyph }
  end
  return snake
end

---@param board snakels.Board
---@param step integer
---@return { row: integer, col: integer, glyph: string }[]
local function snake_after(board, step)
  if step == 0 then
    return board.snake
  end
  local cells = {}
  for i = 1, #board.snake do
    cells[i] = board.answer.path[step - i + 1] or board.snake[i - step]
  end
  return as_snake(cells)
end

---@param board snakels.Board
---@param number integer
---@param step integer
---@return boolean
local function is_eaten(board, number, step)
  return vim.iter(board.beans):any(function(bean)
    return bean.number == number and bean.eatenAt ~= nil and bean.eatenAt <= step
  end)
end

---@param board snakels.Board
---@param step integer
---@param sketch? snakels.Sketch
---@return snakels.Square[][]
local function squares(board, step, sketch)
  local grid = {}
  for row = 1, board.height do
    grid[row] = {}
    for col = 1, board.width do
      grid[row][col] = { glyph = ".", group = "SnakeFloor" }
    end
  end
  local function put(cell, glyph, group)
    grid[cell.row][cell.col] = { glyph = glyph, group = group }
  end
  local function mark(cells, marks, group)
    for _, cell in ipairs(cells) do
      local square = grid[cell.row][cell.col]
      square.marks, square.mark_group = marks, group
    end
  end

  for i = step + 1, #board.answer.path do
    put(board.answer.path[i], "*", "SnakeRoute")
  end
  for _, wall in ipairs(board.walls) do
    put(wall, "#", "SnakeWall")
  end
  for _, bean in ipairs(board.beans) do
    if bean.key and not is_eaten(board, bean.key, step) then
      put(bean, bean.glyph, "SnakeLocked")
      mark({ bean }, "()")
    elseif not is_eaten(board, bean.number, step) then
      put(bean, bean.glyph, "SnakeBean")
    end
  end
  local snake = sketch and sketch.kind == "snake" and as_snake(sketch.cells) or snake_after(board, step)
  for i = #snake, 1, -1 do
    put(snake[i], snake[i].glyph, snake[i].glyph == "@" and "SnakeHead" or "SnakeBody")
  end

  if step == 0 then
    mark(board.cursor, "[]", "SnakeCursor")
  end
  mark(board.answer.blame, "??", "SnakeBlame")
  for _, problem in ipairs(board.problems) do
    mark(problem.cells, "!!", problem.severity == "error" and "SnakeError" or "SnakeWarning")
  end
  mark(sketch and sketch.cells or {}, "{}", "SnakeCursor")
  return grid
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

---@param board snakels.Board
---@param step integer how far the replay has come
---@param sketch? snakels.Sketch a gesture that is half made
---@param width integer the columns that notes may use
---@return snakels.Picture
function M.draw(board, step, sketch, width)
  ---@type snakels.Picture
  local picture = { lines = {}, highlights = {} }

  local ruler = (" "):rep(ruler_width)
  for col = 1, board.width do
    ruler = ruler .. ("%2d "):format(col)
  end
  add_line(picture, { { ruler, "SnakeRuler" } })
  for row, line in ipairs(squares(board, step, sketch)) do
    local chunks = { { ("%3d "):format(row), "SnakeRuler" } }
    for _, square in ipairs(line) do
      local marks = square.marks or "  "
      table.insert(chunks, { marks:sub(1, 1) .. square.glyph .. marks:sub(2), square.mark_group or square.group })
    end
    add_line(picture, chunks)
  end

  add_line(picture, {})
  if board.answer.status == "unsolvable" then
    add_note(picture, "? " .. board.answer.title, "SnakeBlame", width)
  end
  for _, problem in ipairs(board.problems) do
    local group = problem.severity == "error" and "SnakeError" or "SnakeWarning"
    add_note(picture, ("! line %d: %s"):format(problem.range.start.line + 1, problem.message), group, width)
  end
  for _, bean in ipairs(board.beans) do
    if bean.key then
      local group = is_eaten(board, bean.key, step) and "SnakeBean" or "SnakeLocked"
      add_note(picture, ("%d unlocks %d"):format(bean.key, bean.number), group, width)
    end
  end
  add_note(picture, sketch and sketch.prompt or "g? lists the keys", sketch and "SnakeCursor" or "SnakeRuler", width)
  return picture
end

return M
