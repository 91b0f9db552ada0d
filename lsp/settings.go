package lsp

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/schedule"
	"snakels/solve"
)

const section = "snakels"

type settings struct {
	schedule.Config
	detect, noEffect                   bool
	hintHeader, hintRoles, hintAnswers bool
}

func defaultSettings(hintAnswers bool) settings {
	return settings{
		Config: schedule.Config{Timeout: solve.DefaultTimeout, Memory: solve.DefaultMemory},
		detect: true, noEffect: true, hintHeader: true, hintRoles: true, hintAnswers: hintAnswers,
	}
}

// members returns the members of a JSON object, and none for anything else: Lua
// clients send an empty table as [].
func members(raw []byte) map[string]json.RawMessage {
	var object map[string]json.RawMessage
	_ = json.Unmarshal(raw, &object)
	return object
}

// readSettings returns base with the values of a settings object, which may be nested
// under "snakels". A wrong value is reported, and the others still apply.
func (s *server) readSettings(base settings, raw []byte) settings {
	values := members(raw)
	if inner, nested := values[section]; nested {
		values = members(inner)
	}
	for _, group := range []string{"inlayHints", "diagnostics"} {
		if string(values[group]) == "[]" { // an empty Lua table
			delete(values, group)
		}
		for name, value := range members(values[group]) {
			values[group+"."+name] = value
		}
	}
	seconds, megabytes := positive(base.Timeout.Seconds()), positive(base.Memory>>20)
	targets := map[string]struct {
		value any
		want  string
	}{
		"tail":                 {&base.Tail, `"blocks" or "frees"`},
		"timeout":              {&seconds, "a number of seconds, from 0.001 to a million"},
		"memory":               {&megabytes, "a number of megabytes, up to a million"},
		"detect":               {&base.detect, "true or false"},
		"diagnostics":          {&struct{}{}, `an object, such as {"noEffect": false}`},
		"diagnostics.noEffect": {&base.noEffect, "true or false"},
		"inlayHints":           {&struct{}{}, `an object, such as {"roles": false}`},
		"inlayHints.header":    {&base.hintHeader, "true or false"},
		"inlayHints.roles":     {&base.hintRoles, "true or false"},
		"inlayHints.answer":    {&base.hintAnswers, "true or false"},
	}
	for _, name := range slices.Sorted(maps.Keys(targets)) {
		value := values[name]
		if value != nil && string(value) != "null" && json.Unmarshal(value, targets[name].value) != nil {
			s.showMessage(protocol.MessageTypeWarning,
				fmt.Sprintf("The setting %s.%s is ignored: it is %.40s, but must be %s.", section, name, value, targets[name].want))
		}
	}
	base.Timeout, base.Memory = time.Duration(seconds*positive(time.Second)), max(1, int64(megabytes))<<20
	return base
}

// A positive is a number above zero that does not overflow as nanoseconds or bytes.
type positive float64

func (p *positive) UnmarshalJSON(data []byte) error {
	var value float64
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if value < 1e-3 || value > 1e6 {
		return fmt.Errorf("%v is out of range", value)
	}
	*p = positive(value)
	return nil
}

func (s *server) didChangeConfiguration(params *protocol.DidChangeConfigurationParams) error {
	if _, ours := members(params.Settings)[section]; ours {
		s.useSettings(s.settingsAsked.Add(1), params.Settings)
	} else {
		s.askForSettings()
	}
	return nil
}

// askForSettings sends workspace/configuration. The searches pause until the reply, for a
// second at most, so that no answer is shown for the wrong tail rule.
func (s *server) askForSettings() {
	if !s.client.Workspace.Configuration {
		return
	}
	turn, resume := s.settingsAsked.Add(1), s.pool.Pause()
	pause, endPause := context.WithTimeout(s.ctx, time.Second)
	s.spawn("resuming the searches", func() {
		<-pause.Done()
		resume()
	})
	s.spawn("asking for the settings", func() {
		defer endPause()
		var reply []protocol.LSPAny
		params := &protocol.ConfigurationParams{Items: []protocol.ConfigurationItem{{Section: new(section)}}}
		if s.call(protocol.MethodWorkspaceConfiguration, params, &reply) == nil && len(reply) > 0 {
			s.useSettings(turn, reply[0])
		}
	})
}

func (s *server) useSettings(turn int64, raw []byte) {
	next := s.readSettings(s.client.settings, raw)
	s.mu.Lock()
	defer s.mu.Unlock()
	if turn != s.settingsAsked.Load() || next == s.settings {
		return
	}
	s.settings, s.outdated = next, true
	for _, d := range s.documents {
		s.update(d, d.source)
	}
}
