-- Goes from case to case, and transforms and copies whole cases.

local M = {}

---@param view snakels.View
---@param direction 1|-1
function M.turn(view, direction)
  view:go_to({ case = math.max(1, view.board.case + direction * vim.v.count1) })
end

---Opens the case in a new buffer, which is not yet saved.
---@param view snakels.View
---@param board snakels.Board
local function copy_out(view, board)
  local text = view:ask("snakels/caseText", {}, board)
  if not text then
    return
  end
  local name = ("%s-case%d.snake"):format(vim.fn.fnamemodify(vim.uri_to_fname(board.uri), ":.:r"), board.case)
  vim.ui.input({ prompt = "New file: ", default = name, completion = "file" }, function(input)
    local path = vim.fs.normalize(input or "")
    if vim.uv.fs_stat(path) or vim.fn.bufloaded(path) == 1 then
      view:say(path .. " exists already")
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
    local transform = board.transforms[i]
    if transform then
      view:edit({ kind = transform.kind, cells = transform.atCell and { cell } or nil }, board)
    elseif i then
      copy_out(view, board)
    end
  end)
end

return M
