-- What the board's keys do to the text. The server makes every edit.

local picture = require("snakels.board.picture")
local server = require("snakels.server")

local M = {}

local find = picture.find

---@param view snakels.View
---@param gesture snakels.Gesture
---@param board? snakels.Board the board that the user saw, if it may have changed since
local function send(view, gesture, board)
  local edits = view:edits(gesture, board)
  if edits then
    view.source:apply(edits)
  end
  view.sketch = nil
  view:refresh_now()
end

---Ends a sketch of this kind and returns its cells, or else starts one.
---@param view snakels.View
---@param kind "move"|"key"|"snake"
---@param prompt string
---@return snakels.Cell[]?
local function finish_or_start(view, kind, prompt)
  if view.sketch and view.sketch.kind == kind then
    return view.sketch.cells
  end
  view:set_sketch({ kind = kind, cells = { view:cell() }, prompt = prompt .. ", or <Esc>" })
end

---@param view snakels.View
---@return snakels.Bean?
local function bean_under_cursor(view)
  local bean = find(view.board.beans, view:cell())
  if not bean then
    server.warn("put the cursor on a bean")
  end
  return bean
end

---The rectangle with these corners, from the first to the second.
---@param from snakels.Cell
---@param to snakels.Cell
---@return snakels.Cell[]
local function cells_between(from, to)
  local cells = {}
  for row = from.row, to.row, from.row <= to.row and 1 or -1 do
    for col = from.col, to.col, from.col <= to.col and 1 or -1 do
      table.insert(cells, { row = row, col = col })
    end
  end
  return cells
end

---Toggles the cell under the cursor, or the rectangle that a selection spans.
---@param view snakels.View
function M.toggle_walls(view)
  local from, to = view:clamp(view.window:cell("v")), view:cell()
  if vim.fn.mode() == "V" then
    from.col, to.col = 1, view.board.width
  end
  if vim.fn.mode() ~= "n" then
    vim.cmd.normal({ vim.keycode("<Esc>"), bang = true })
  end
  send(view, { kind = "toggleWalls", cells = cells_between(from, to) })
end

---@param view snakels.View
function M.toggle_bean(view)
  local bean = find(view.board.beans, view:cell())
  send(view, bean and { kind = "removeBean", bean = bean.number } or { kind = "addBean", cells = { view:cell() } })
end

---@param view snakels.View
function M.move_bean(view)
  if not (view.sketch and view.sketch.kind == "move") and not bean_under_cursor(view) then
    return
  end
  local from = finish_or_start(view, "move", "Press m where the bean should go")
  if from then
    send(view, { kind = "moveBean", bean = assert(find(view.board.beans, from[1])).number, cells = { view:cell() } })
  end
end

---@param view snakels.View
function M.set_key(view)
  local bean = bean_under_cursor(view)
  local from = bean
    and finish_or_start(view, "key", "Press K on the bean that this one unlocks, K here to clear its own key")
  if bean and from then
    local key = assert(find(view.board.beans, from[1]))
    send(view, { kind = "setKey", bean = bean.number, key = key == bean and 0 or key.number })
  end
end

---@param view snakels.View
function M.draw_snake(view)
  local cells = finish_or_start(view, "snake", "Lay the body with h j k l, then press s")
  if cells then
    send(view, { kind = "drawSnake", cells = cells })
  end
end

---@param view snakels.View
function M.resize(view)
  local board = assert(view.board)
  vim.ui.input({ prompt = "Height and width: ", default = ("%d %d"):format(board.height, board.width) }, function(input)
    local height, width = (input or ""):match("^%s*(%d%d?%d?)[%sx]+(%d%d?%d?)%s*$")
    if height then
      send(view, { kind = "resize", height = tonumber(height), width = tonumber(width) }, board)
    elseif input then
      server.warn("give a height and a width, like 8 9")
    end
  end)
end

---Lays a body on to a cell in line with its end. Going back over the body takes it up again.
---@param body snakels.Cell[]
---@param to snakels.Cell
local function lay(body, to)
  for _, cell in ipairs(cells_between(body[#body], to)) do
    local _, index = find(body, cell)
    while index and #body >= index do
      table.remove(body)
    end
    table.insert(body, cell)
  end
end

---Moves the cursor along a row or a column. A snake that is being drawn follows it.
---@param view snakels.View
---@param destination fun(from: snakels.Cell): snakels.Cell may be off the board
local function move(view, destination)
  local body = view.sketch and view.sketch.kind == "snake" and view.sketch.cells
  local to = view:clamp(destination(body and body[#body] or view:cell()))
  if body then
    lay(body, to)
    view:draw()
  end
  view:move_to(to)
end

---@param view snakels.View
---@param rows integer
---@param cols integer
function M.move_cursor(view, rows, cols)
  move(view, function(from)
    return { row = from.row + rows * vim.v.count1, col = from.col + cols * vim.v.count1 }
  end)
end

---@param view snakels.View
---@param row integer unless a count names another
function M.go_to_row(view, row)
  move(view, function(from)
    return { row = vim.v.count > 0 and vim.v.count or row, col = from.col }
  end)
end

---@param view snakels.View
---@param command "undo"|"redo"
function M.history(view, command)
  view.source:history(command)
  view:refresh_now()
end

---Jumps to the line that puts something on the cursor's cell, or else to the header.
---@param view snakels.View
function M.go_to_line(view)
  local board, cell = assert(view.board), view:cell()
  local item = find(board.snake, cell) or find(board.beans, cell) or find(board.walls, cell)
  local problem = vim.iter(board.problems):find(function(candidate)
    return find(candidate.cells, cell) ~= nil
  end)
  local range = (item or problem or { range = board.header }).range
  local buf = view.source.buf
  vim.api.nvim_set_current_win(view.source:window() or vim.api.nvim_open_win(buf, false, { split = "left" }))
  vim.lsp.util.show_document({ uri = board.uri, range = range }, assert(server.client(buf)).offset_encoding)
end

return M
