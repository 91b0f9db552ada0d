-- The what-if map: the answer after each single change.

local picture = require("snakels.board.picture")

local M = {}

---@class snakels.WhatIfMode
---@field of "walls"|"bean" what changes, unless a bean has been picked up
---@field subject? string says so
---@field map snakels.WhatIf as far as it is known

---@param view snakels.View
---@return integer? bean nil for the walls
---@return string subject
local function chosen_bean(view)
  local held = view.sketch and view.sketch.tool == "moveBean" and picture.find(view.board.beans, view.sketch.points[1])
  if held then
    return held.number, ("What if bean %d stood here?"):format(held.number)
  elseif view.whatif.of == "bean" then
    return #view.board.beans + 1, "What if a new bean stood here? (i: off)"
  end
  return nil, "What if this wall were toggled? (i: a bean)"
end

---@param title string
---@return snakels.WhatIf
local function blank(title)
  return { done = true, title = title, cells = {}, legend = {} }
end

---Drops the map, and asks for that of the board as it now is until it is done.
---@param view snakels.View
function M.refresh(view)
  local mode = view.whatif
  if not (mode and view.board) then
    return
  end
  local bean, subject = chosen_bean(view)
  mode.subject, mode.map = subject, blank("Solving…")
  local function ask()
    view:request("snakels/whatIf", { bean = bean }, function(err, map)
      mode.map = err and blank(err.message) or map
      view:draw()
      if view.whatif == mode and not mode.map.done then
        ask()
      end
    end)
  end
  ask()
end

---Goes from no map to the walls', to a new bean's, and to none again.
---@param view snakels.View
function M.switch(view)
  if not view.whatif then
    view.whatif = { of = "walls", map = blank("") }
  elseif not chosen_bean(view) then
    view.whatif.of = "bean"
  else
    view.whatif = nil
  end
  view:set_sketch(view.sketch)
end

return M
