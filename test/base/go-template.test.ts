import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TemplateError } from '../../src/base/go-template/error.ts';
import { fixed } from '../../src/base/go-template/function.ts';
import { Templates } from '../../src/base/go-template/templates.ts';
import { LimitExceeded } from '../../src/base/limits.ts';

const DATA = { name: 'web', ports: [80, 443, 8080], labels: { tier: 'db', app: 'shop' }, empty: [], none: null };

const render = (text: string, data: unknown = DATA, options = {}) =>
  new Templates(options).parse('t', text).render('t', data);

describe('a Go template', () => {
  test.each([
    ['{{.name}} {{.labels}} {{.ports}}', 'web map[app:shop tier:db] [80 443 8080]'],
    ['{{.nope}} {{.nope.deeper}} {{.none}} {{(.none).x}}', '<no value> <no value> <no value> <no value>'],
    ['a  {{- 1 -}}\n b {{/* gone */}} {{- /* gone */ -}} c {{-3}}', 'a1b c -3'],
    ['{{range $k, $v := .labels}}{{$k}}={{$v}},{{end}}', 'app=shop,tier=db,'],
    ['{{range .empty}}x{{else}}none{{end}} {{range 3}}{{.}}{{end}}', 'none 012'],
    ['{{range .ports}}{{if eq . 80}}{{continue}}{{end}}{{.}}{{break}}{{end}}', '443'],
    ['{{if .empty}}a{{else if .none}}b{{else}}c{{end}}', 'c'],
    ['{{with .none}}a{{else with .labels}}{{.app}}@{{$.name}}{{end}}', 'shop@web'],
    ['{{$n := 0}}{{range .ports}}{{$n = .}}{{end}}{{if true}}{{$n := 1}}{{end}}{{$n}}', '8080'],
    ['{{define "x"}}<{{.}}>{{end}}{{template "x" .name}}{{block "y" 1}}[{{.}}]{{end}}', '<web>[1]'],
    ['{{and 1 0 (len 3)}} {{or "" "b" (len 3)}} {{not .empty}} {{0 | or .none}}', '0 b true 0'],
    ['{{index .ports 1}} {{index . "labels" "app"}} {{slice .ports 1}} {{len .labels}}', '443 shop [443 8080] 2'],
    ['{{eq 1 2 1}} {{lt "a" "b"}} {{ge 2.5 2.0}} {{eq .nope "a"}}', 'true true true false'],
    ["{{print 1 2 `a` 3 nil}} {{1.0}} {{1e3}} {{0x10}} {{010}} {{'a'}}", '1 2a3 <nil> 1 1000 16 8 97'],
    ['{{printf "%-5s|%5s|%03d|%.2f|%q|%x|%t|%%" "a" "b" 7 2.0 "c" 255 true}}', 'a    |    b|007|2.00|"c"|ff|true|%'],
    ['{{printf "%d %s" 1.5}} {{printf "%[2]v %[1]*d" 3 4}}', '%!d(float64=1.5) %!s(MISSING) 4   4'],
    ['{{urlquery "a b&"}} {{html "<"}} {{js "<"}}', 'a+b%26 &lt; \\u003C'],
  ])('%s', (text, expected) => expect(render(text)).toBe(expected));

  test.each([
    ['\n{{range .ports}}', 't:2: unexpected EOF'],
    ['{{foo}}', 't:1: function "foo" not defined'],
    ['{{.name', 't:1: unclosed action'],
    ['{{$x}}', 't:1: undefined variable "$x"'],
    ['{{.labels.a-b}}', "t:1: bad character U+002D '-'"],
    ['{{break}}', 't:1: {{break}} outside {{range}}'],
    ['{{.none.x}}', 't:1:7: executing "t" at <.none.x>: nil pointer evaluating interface {}.x'],
    ['{{not}}', 't:1:2: executing "t" at <not>: wrong number of args for not: want 1 got 0'],
    ['{{len 3}}', 't:1:2: executing "t" at <len 3>: error calling len: len of type int'],
  ])('%s is refused', (text, message) => expect(() => render(text)).toThrow(`template: ${message}`));

  test('takes functions from its user, and checks their arguments', () => {
    const functions = { upper: fixed(['string'], (text) => text.toUpperCase()) };
    expect(render('{{.name | upper}}', DATA, { functions })).toBe('WEB');
    expect(() => render('{{upper .nope}}', DATA, { functions })).toThrow('invalid value; expected string');
  });

  test('treats a missing key as its user chooses', () => {
    expect(() => render('{{.a.b}}', {}, { missingKey: 'zero' })).toThrow('nil pointer evaluating interface {}.b');
    expect(() => render('{{.a}}', {}, { missingKey: 'error' })).toThrow('map has no entry for key "a"');
    expect(render('{{.constructor}}', {})).toBe('<no value>');
  });

  test('cannot call itself for ever', () => {
    expect(() => render('{{define "a"}}{{template "a"}}{{end}}{{template "a"}}')).toThrow(LimitExceeded);
  });

  test('gives back any string that it is given as a literal', () => {
    const echoes = (text: string) => render(`{{${JSON.stringify(text)}}}`) === text;
    fc.assert(fc.property(fc.string({ unit: 'grapheme' }), echoes), { seed: 1 });
  });

  test('either renders or gives a template error, whatever is typed', () => {
    const words =
      '. .name .ports $ $x := = , | ( ) " 1 -1.5 "%d" nil if else end range with index slice printf eq and - /*';
    const action = fc
      .array(fc.constantFrom(...words.split(' ')), { maxLength: 5 })
      .map((all) => `{{${all.join(' ')}}}`);
    fc.assert(
      fc.property(fc.array(action, { maxLength: 3 }), (actions) => {
        try {
          return typeof render(actions.join('x')) === 'string';
        } catch (error) {
          return error instanceof TemplateError;
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
