-- Goes from case to case, and adds, transforms and copies whole cases.

local server = require("snakels.server")

local M = {}

---Shows a case, on the board and in the text.
---@param view snakels.View
---@param case integer
local function go_to(view, case)
  view.source.case = case
  view:refresh_now()
  if view.board then
    view.source:put_cursor(view.board.header.start.line)
    view:refresh_now()
  end
end

---@param view snakels.View
---@param direction 1|-1
function M.turn(view, direction)
  go_to(view, math.max(1, math.min(view.board.case + direction * vim.v.count1, view.board.cases)))
end

---@param view snakels.View
function M.add(view)
  local new = view.board and view.board.case + 1 or 1
  ---@param by 1|-1
  ---@return snakels.Renumbering
  local function shift(by)
    return function(case)
      return case >= new and math.max(1, case + by) or case
    end
  end
  local edits = view:edits({ kind = "addCase" })
  if edits and view.source:apply(edits, shift(1), shift(-1)) then
    go_to(view, new)
  end
end

---@param view snakels.View
---@param board snakels.Board the board whose menu it is
---@param transform snakels.Transform
---@param cell snakels.Cell
local function apply(view, board, transform, cell)
  ---@type snakels.Renumbering
  local function swap(case)
    return case == board.case and transform.case or case == transform.case and board.case or case
  end
  local edits = view:edits({ kind = transform.kind, cells = transform.atCell and { cell } or nil }, board)
  if edits and view.source:apply(edits, swap, swap) and transform.case ~= board.case then
    go_to(view, transform.case)
  else
    view:refresh_now()
  end
end

---Opens the case in a new buffer, which is not yet saved.
---@param view snakels.View
---@param board snakels.Board
local function copy_out(view, board)
  local text = server.ask(view.source.buf, "snakels/caseText", view:params({}, board))
  if not text then
    return
  end
  local name = ("%s-case%d.snake"):format(vim.fn.fnamemodify(vim.uri_to_fname(board.uri), ":.:r"), board.case)
  vim.ui.input({ prompt = "New file: ", default = name, completion = "file" }, function(input)
    local path = vim.fs.normalize(input or "")
    if vim.uv.fs_stat(path) or vim.fn.bufloaded(path) == 1 then
      server.warn(path .. " exists already")
    elseif path ~= "" then
      vim.api.nvim_set_current_win(view.source:window() or 0)
      vim.cmd.split({ path, magic = { file = false } })
      vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.split(text, "\r?\n", { trimempty = true }))
      vim.bo.filetype = "snake"
    end
  end)
end

---Offers the server's transforms, which act at the cursor's cell if they need one.
---@param view snakels.View
function M.transform(view)
  local board, cell = assert(view.board), view:cell()
  local titles = vim.tbl_map(function(transform)
    return transform.title
  end, board.transforms)
  table.insert(titles, "Copy out as a file")
  vim.ui.select(titles, { prompt = ("Transform, at %d %d:"):format(cell.row, cell.col) }, function(_, i)
    if board.transforms[i] then
      apply(view, board, board.transforms[i], cell)
    elseif i then
      copy_out(view, board)
    end
  end)
end

return M
