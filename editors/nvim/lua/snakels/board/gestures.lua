-- The keys that draw. They collect the cells that the cursor visits; the server says what those mean.

local server = require("snakels.server")

local M = {}

local prompts = {
  moveBean = "Press m where the bean should go, or <Esc>",
  key = "Press K on the bean that this one unlocks, K here to clear its own key, or <Esc>",
  snake = "Lay the body with h j k l, then press s, or <Esc>",
}

---@param tool snakels.Tool
---@param points snakels.Cell[]
---@return snakels.Gesture
local function stroke(tool, points)
  return { kind = "stroke", tool = tool, cells = points }
end

---Shows an unfinished stroke, unless the server refuses it.
---@param view snakels.View
---@param tool snakels.Tool
---@param points snakels.Cell[]
---@return boolean allowed
local function sketch(view, tool, points)
  local preview = view:ask("snakels/preview", { gesture = stroke(tool, points) })
  if preview then
    view:set_sketch({ tool = tool, points = points, cells = preview.cells, prompt = prompts[tool] })
  end
  return preview ~= nil
end

---@param view snakels.View
---@return snakels.Cell[] points of the unfinished stroke, and the cursor's cell
local function points_so_far(view)
  return vim.list_extend(vim.list_slice(view.sketch.points), { view:cell() })
end

---Starts a stroke, or ends the one that this tool started.
---@param view snakels.View
---@param tool snakels.Tool
function M.start_or_finish(view, tool)
  if view.sketch and view.sketch.tool == tool then
    view:edit(stroke(tool, points_so_far(view)))
  else
    sketch(view, tool, { view:cell() })
  end
end

---Toggles the cell under the cursor, or the rectangle that a selection spans.
---@param view snakels.View
function M.toggle_walls(view)
  local from, to = view:clamp(view.window:cell("v")), view:cell()
  if vim.fn.mode():match("[VS]") then
    from.col, to.col = 1, view.board.width
  end
  if vim.fn.mode() ~= "n" then
    vim.cmd.normal({ vim.keycode("<Esc>"), bang = true })
  end
  view:edit(stroke("wallBox", { from, to }))
end

---@param view snakels.View
function M.toggle_bean(view)
  view:edit(stroke("bean", { view:cell() }))
end

---@param view snakels.View
function M.resize(view)
  local board = assert(view.board)
  vim.ui.input({ prompt = "Height and width: ", default = ("%d %d"):format(board.height, board.width) }, function(input)
    local height, width = (input or ""):match("^%s*(%d%d?%d?)[%sx]+(%d%d?%d?)%s*$")
    if height then
      view:edit({ kind = "resize", height = tonumber(height), width = tonumber(width) }, board)
    elseif input then
      view:say("give a height and a width, like 8 9")
    end
  end)
end

---Moves the cursor. A snake that is being drawn follows it, and holds it back from a step that is refused.
---@param view snakels.View
---@param cell snakels.Cell may be off the board
local function move(view, cell)
  local from = view:cell()
  view:move_to(cell)
  if view.sketch and view.sketch.tool == "snake" and not sketch(view, "snake", points_so_far(view)) then
    view:move_to(from)
  end
end

---@param view snakels.View
---@param rows integer
---@param cols integer
function M.move_cursor(view, rows, cols)
  local from = view:cell()
  move(view, { row = from.row + rows * vim.v.count1, col = from.col + cols * vim.v.count1 })
end

---@param view snakels.View
---@param row integer unless a count names another
function M.go_to_row(view, row)
  move(view, { row = vim.v.count > 0 and vim.v.count or row, col = view:cell().col })
end

---Jumps to the text's line for the cursor's cell.
---@param view snakels.View
function M.go_to_line(view)
  local buf, uri = view.source.buf, view.board.uri
  local range = view:ask("snakels/cellRange", { cell = view:cell() })
  if range then
    vim.api.nvim_set_current_win(view.source:window() or vim.api.nvim_open_win(buf, false, { split = "left" }))
    vim.lsp.util.show_document({ uri = uri, range = range }, assert(server.client(buf)).offset_encoding)
  end
end

return M
