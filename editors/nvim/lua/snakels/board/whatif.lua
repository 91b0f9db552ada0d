-- The what-if map: the answer after each single change.

local picture = require("snakels.board.picture")
local server = require("snakels.server")

local M = {}

---The switch, and what the server has said since it was turned on.
---@class snakels.Survey
---@field of "walls"|"bean" what changes, unless a bean has been picked up
---@field subject string says so
---@field question? table the parameters that `map` answers
---@field map snakels.WhatIf
---@field asked integer counts requests, so that only the last one goes on

---@param title string
---@return snakels.WhatIf
local function blank(title)
  return { done = true, title = title, cells = {} }
end

---@param view snakels.View
---@return integer? bean nil for the walls
---@return string subject
local function chosen_bean(view)
  local held = view.sketch and view.sketch.kind == "move" and picture.find(view.board.beans, view.sketch.cells[1])
  if held then
    return held.number, ("What if bean %d stood here?"):format(held.number)
  elseif view.survey.of == "bean" then
    return #view.board.beans + 1, "What if a new bean stood here? (i: off)"
  end
  return nil, "What if this wall were toggled? (i: a bean)"
end

---Drops a map that is not of the board as it now is, and asks for the right one until that is done.
---@param view snakels.View
function M.refresh(view)
  local survey, client = view.survey, server.client(view.source.buf)
  if not (survey and client and view.board) then
    return
  end
  local bean, subject = chosen_bean(view)
  local question = view:params({ bean = bean })
  if not vim.deep_equal(question, survey.question) then
    survey.question, survey.subject, survey.map = question, subject, blank("Solving…")
  end
  survey.asked = survey.asked + 1
  local asked = survey.asked
  server.request(client, view.source.buf, "snakels/whatIf", question, function(err, map)
    -- After an edit, the board that is on its way asks again.
    local outdated = err and err.code == vim.lsp.protocol.ErrorCodes.ContentModified
    if outdated or view.survey ~= survey or asked ~= survey.asked or not view.window:is_open() then
      return
    end
    survey.map = err and blank(err.message) or map
    view:draw()
    if not survey.map.done then
      M.refresh(view)
    end
  end)
end

---Goes from no map to the walls', to a new bean's, and to none again.
---@param view snakels.View
function M.switch(view)
  if not view.survey then
    view.survey = { of = "walls", subject = "", map = blank(""), asked = 0 }
  elseif not chosen_bean(view) then
    view.survey.of = "bean"
  else
    view.survey = nil
  end
  view:rewind()
  M.refresh(view)
  view:draw()
end

return M
