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
---@field outcome? snakels.Outcome set if a change here changes the answer
---@field best? boolean whether that is the change that the map's title names

local arrows = { U = "↑", D = "↓", L = "←", R = "→" }

---An arrow shows the way out of a cell. A cell that is passed again shows its next two, side by side.
---@param at fun(cell: snakels.Cell): snakels.Square
---@param answer snakels.Answer
---@param step integer
local function lay_route(at, answer, step)
  -- 'ambiwidth' and setcellwidths() can make an arrow two columns wide.
  local narrow = vim.fn.strdisplaywidth("↑↓←→") == 4
  for i = step + 1, #answer.path - 1 do
    local square, letter = at(answer.path[i]), answer.route:sub(i + 1, i + 1)
    local arrow = narrow and arrows[letter] or letter
    if square.group ~= "SnakeRoute" then
      square.glyph, square.group = arrow, "SnakeRoute"
    elseif not square.right then
      square.right = arrow
    end
  end
end

---@param view snakels.View
---@return fun(cell: snakels.Cell): snakels.Square
function M.of(view)
  local board, game, sketch = assert(view.board), view.game, view.sketch
  local squares = vim.defaulttable(function()
    return { glyph = ".", group = "SnakeFloor" }
  end)
  local function at(cell)
    return squares[cell.row .. " " .. cell.col]
  end
  local function put(cell, glyph, group)
    at(cell).glyph, at(cell).group, at(cell).left, at(cell).right = glyph, group, nil, nil
  end
  local function mark(cells, marks, group)
    for _, cell in ipairs(cells) do
      at(cell).left, at(cell).right, at(cell).group = marks:sub(1, 1), marks:sub(2), group
    end
  end

  if not game then
    lay_route(at, board.answer, view.replayed and #view.replayed.route or 0)
  end
  for _, wall in ipairs(board.walls) do
    put(wall, "#", "SnakeWall")
  end
  local state = game or view.replayed or board
  for _, bean in ipairs(board.beans) do
    if not vim.list_contains(state.eaten or {}, bean.number) then
      put(bean, bean.glyph, "SnakeBean")
    end
    if vim.list_contains(state.locked, bean.number) then
      mark({ bean }, "()", "SnakeLocked")
    end
  end
  local snake = sketch and sketch.tool == "snake" and sketch.cells or state.snake
  for i = #snake, 1, -1 do
    put(snake[i], snake[i].glyph, snake[i].segment == 1 and "SnakeHead" or "SnakeBody")
  end

  if game then
    mark({ game.next }, "{}", "SnakeCursor")
    mark({ game.refused }, "!!", "SnakeError")
    return at
  end
  mark(view.replayed and {} or board.cursor, "[]", "SnakeCursor")
  mark(board.answer.blame, "??", "SnakeBlame")
  for _, problem in ipairs(board.problems) do
    mark(problem.cells, "!!", problem.severity == "error" and "SnakeError" or "SnakeWarning")
  end
  mark(sketch and sketch.cells or {}, "{}", "SnakeCursor")
  local map = view.whatif and view.whatif.map or { cells = {} }
  for _, outcome in ipairs(map.cells) do
    if outcome.marked then
      at(outcome).outcome = outcome
    end
  end
  if map.best then
    at(map.best).best = true
  end
  return at
end

return M
