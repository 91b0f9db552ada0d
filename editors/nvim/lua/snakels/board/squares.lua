-- Says what each cell of the board shows.
--
-- A square is a glyph between two marks. The marks repeat what the colours say,
-- for those who cannot see the colours.

local M = {}

---@class snakels.Square
---@field glyph string
---@field group string
---@field left? string
---@field right? string

---The snake and the beans at one point of a replay or a game.
---@class snakels.Moment
---@field snake { row: integer, col: integer, glyph: string }[]
---@field eaten integer[]
---@field locked integer[]

local arrows = { U = "↑", D = "↓", L = "←", R = "→" }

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
---@return snakels.Moment
local function replayed(board, step)
  local moment = { snake = board.snake, eaten = {}, locked = {} }
  if step > 0 then
    local cells = {}
    for i = 1, #board.snake do
      cells[i] = board.answer.path[step - i + 1] or board.snake[i - step]
    end
    moment.snake = as_snake(cells)
  end
  for _, bean in ipairs(board.beans) do
    if bean.eatenAt and bean.eatenAt <= step then
      table.insert(moment.eaten, bean.number)
    end
  end
  for _, bean in ipairs(board.beans) do
    if bean.key and not vim.list_contains(moment.eaten, bean.key) then
      table.insert(moment.locked, bean.number)
    end
  end
  return moment
end

---@param scene snakels.Scene
---@return snakels.Moment
function M.moment(scene)
  return scene.game or replayed(scene.board, scene.step)
end

---An arrow shows the way out of a cell. A cell that is passed again shows its next two, side by side.
---@param grid snakels.Square[][]
---@param answer snakels.Answer
---@param step integer
local function lay_route(grid, answer, step)
  for i = step + 1, #answer.path - 1 do
    local square, arrow = grid[answer.path[i].row][answer.path[i].col], arrows[answer.route:sub(i + 1, i + 1)]
    if square.group ~= "SnakeRoute" then
      square.glyph, square.group = arrow, "SnakeRoute"
    elseif not square.right then
      square.right = arrow
    end
  end
end

---@param scene snakels.Scene
---@return snakels.Square[][]
function M.of(scene)
  local board, game, sketch = scene.board, scene.game, scene.sketch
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
      square.left, square.right, square.group = marks:sub(1, 1), marks:sub(2), group
    end
  end

  if not (game or scene.survey) then
    lay_route(grid, board.answer, scene.step)
  end
  for _, wall in ipairs(board.walls) do
    put(wall, "#", "SnakeWall")
  end
  local moment = M.moment(scene)
  for _, bean in ipairs(board.beans) do
    if not vim.list_contains(moment.eaten, bean.number) then
      put(bean, bean.glyph, "SnakeBean")
    end
    if vim.list_contains(moment.locked, bean.number) then
      mark({ bean }, "()", "SnakeLocked")
    end
  end
  local snake = sketch and sketch.kind == "snake" and as_snake(sketch.cells) or moment.snake
  for i = #snake, 1, -1 do
    put(snake[i], snake[i].glyph, snake[i].glyph == "@" and "SnakeHead" or "SnakeBody")
  end

  if game then
    mark({ game.next }, "{}", "SnakeCursor")
    mark({ game.refused }, "!!", "SnakeError")
    return grid
  end
  if scene.step == 0 then
    mark(board.cursor, "[]", "SnakeCursor")
  end
  mark(board.answer.blame, "??", "SnakeBlame")
  for _, problem in ipairs(board.problems) do
    mark(problem.cells, "!!", problem.severity == "error" and "SnakeError" or "SnakeWarning")
  end
  mark(sketch and sketch.cells or {}, "{}", "SnakeCursor")
  return grid
end

return M
