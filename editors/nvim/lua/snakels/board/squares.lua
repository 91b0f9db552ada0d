-- Says what each cell of the board shows.
--
-- A square is a glyph between two marks. The marks repeat what the colours say,
-- for those who cannot see the colours.

local M = {}

---@class snakels.Square
---@field glyph string
---@field group string
---@field marks? string the left one and the right one
---@field arrow? string of the leg to the next bean, in place of the right mark
---@field outcome? snakels.Outcome set if a change here changes the answer
---@field best? boolean whether that is a change that the map's title names

local arrows = { U = "↑", D = "↓", L = "←", R = "→" }

---The steps from here to the next bean.
---@param view snakels.View
---@return integer first
---@return integer last
---@return snakels.Bean? bean nil if there is no route, or it has ended
function M.leg(view)
  local step, goal = view.replayed and #view.replayed.route or 0, nil
  for _, bean in ipairs(view.board.beans) do
    if (bean.eatenAt or 0) > step and not (goal and goal.eatenAt < bean.eatenAt) then
      goal = bean
    end
  end
  return step + 1, goal and goal.eatenAt or step, goal
end

---@param letter string U, D, L or R
---@return string
function M.arrow(letter)
  -- 'ambiwidth' and setcellwidths() can make an arrow two columns wide.
  return vim.fn.strdisplaywidth("↑↓←→") == 4 and arrows[letter] or letter
end

---An arrow shows the way out of a cell. The leg to the next bean has its cells to itself: its arrow stands
---beside the snake, or beside its own if it passes twice. The rest of the route shows on the floor that is left.
---@param at fun(cell: snakels.Cell): snakels.Square
---@param view snakels.View
local function lay_route(at, view)
  local answer, first, last = view.board.answer, M.leg(view)
  for step = first, #answer.path do
    local square, arrow = at(answer.path[step - 1] or view.board.snake[1]), M.arrow(answer.route:sub(step, step))
    if square.group == "SnakeFloor" then
      square.glyph, square.group = arrow, step <= last and "SnakeLeg" or "SnakeRoute"
    elseif step <= last then
      square.arrow = square.arrow or arrow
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
  local function mark(cells, marks, group)
    for _, cell in ipairs(cells) do
      at(cell).marks, at(cell).group = marks, group
    end
  end
  local function put(cell, glyph, group, marks)
    at(cell).glyph, at(cell).group, at(cell).marks = glyph, group, marks
  end

  local facts = not game and board.facts or { idleWalls = {}, idleKeys = {} }
  for _, wall in ipairs(board.walls) do
    put(wall, "#", "SnakeWall")
  end
  for _, wall in ipairs(facts.idleWalls) do
    put(wall, "#", "SnakeIdle")
  end
  local state = game or view.replayed or board
  for _, bean in ipairs(board.beans) do
    local idle = vim.list_contains(facts.idleKeys, bean.number)
    if vim.list_contains(state.locked, bean.number) then
      put(bean, bean.glyph, idle and "SnakeIdle" or "SnakeLocked", "()")
    elseif not vim.list_contains(state.eaten or {}, bean.number) then
      put(bean, bean.glyph, "SnakeBean", view.whatif and "()") -- or it would read as one of the map's numbers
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
  if not (view.whatif or sketch and sketch.tool == "snake") then
    lay_route(at, view)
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
  for _, named in pairs({ map.best, map.fewest }) do
    at(named).best = true
  end
  return at
end

return M
