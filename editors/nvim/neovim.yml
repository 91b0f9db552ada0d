# What selene must know about Neovim's Lua.
base: lua51
globals:
  vim:
    any: true
  # Without a message, it tells the type checker that a value is not nil.
  assert:
    args:
      - type: any
      - type: string
        required: false
