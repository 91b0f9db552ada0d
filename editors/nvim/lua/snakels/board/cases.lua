-- Goes from case to case, and adds cases.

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

return M
