package main

import (
	"log"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const object = "Ljava/lang/Object;"

// A scope gives the erasure of each type variable.
type scope map[string]string

// A javaType is written in the two ways of a class file.
type javaType struct{ descriptor, signature string }

func (t *javaType) append(other javaType) {
	t.descriptor += other.descriptor
	t.signature += other.signature
}

func plain(text string) javaType { return javaType{text, text} }

// generic returns the signature, if it says more than the descriptor.
func (t javaType) generic() string {
	if t.signature == t.descriptor {
		return ""
	}
	return t.signature
}

// A parser reads one line of a list, which is a declaration much as in Java.
type parser struct {
	tokens []string
	scope  scope
}

var token = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|//.*|\.\.\.|\[\]|@?[\w$]+(?:\.[\w$]+)*|\S`)

func newParser(line string) *parser {
	p := &parser{tokens: token.FindAllString(line, -1), scope: scope{}}
	var kept []string
	for p.peek() != "" {
		switch word := p.next(); {
		case word[0] == '@' && word != "@interface":
			p.skipArguments()
		case !strings.HasPrefix(word, "//"):
			kept = append(kept, word)
		}
	}
	p.tokens = kept
	return p
}

func (p *parser) skipArguments() {
	if !p.accept("(") {
		return
	}
	for !p.accept(")") {
		p.next()
		p.skipArguments()
	}
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

func (p *parser) next() string {
	word := p.tokens[0]
	p.tokens = p.tokens[1:]
	return word
}

func (p *parser) accept(word string) bool {
	found := p.peek() == word
	if found {
		p.next()
	}
	return found
}

// modifierLetters has the letters of api.Flags. A default method is marked only until its flags are settled.
var modifierLetters = map[string]string{
	"public": "p", "protected": "o", "static": "s", "final": "f", "abstract": "a", "transient": "t", "volatile": "l",
	"default": "d", "synchronized": "", "native": "", "strictfp": "",
}

func (p *parser) modifiers() (flags string) {
	for {
		letter, ok := modifierLetters[p.peek()]
		if !ok {
			return flags
		}
		flags += letter
		p.next()
	}
}

var primitives = map[string]string{
	"void": "V", "boolean": "Z", "byte": "B", "char": "C", "short": "S", "int": "I", "long": "J", "float": "F",
	"double": "D",
}

// descriptorOf names a class. Its package ends before the first capital, and is java.lang if it is left out.
func descriptorOf(name string) string {
	start := strings.IndexFunc(name, unicode.IsUpper)
	folder := strings.ReplaceAll(name[:start], ".", "/")
	if folder == "" {
		folder = "java/lang/"
	}
	return "L" + folder + strings.ReplaceAll(name[start:], ".", "$") + ";"
}

func (p *parser) typ() (t javaType) {
	switch name := p.next(); {
	case name == "?" && p.accept("extends"):
		return javaType{signature: "+" + p.typ().signature}
	case name == "?" && p.accept("super"):
		return javaType{signature: "-" + p.typ().signature}
	case name == "?":
		return javaType{signature: "*"}
	case primitives[name] != "":
		t = plain(primitives[name])
	case p.scope[name] != "":
		t = javaType{p.scope[name], "T" + name + ";"}
	default:
		t = plain(descriptorOf(name))
	}
	if p.accept("<") {
		t.signature = strings.TrimSuffix(t.signature, ";") + "<" + p.typesUntil(">").signature + ">;"
	}
	for p.accept("[]") || p.accept("...") {
		t = javaType{"[" + t.descriptor, "[" + t.signature}
	}
	return t
}

func (p *parser) typesUntil(end string) (types javaType) {
	for !p.accept(end) {
		if !p.accept(",") && !p.accept("implements") && !p.accept("extends") {
			types.append(p.typ())
		}
	}
	return types
}

// typeParameters reads them twice, since a bound may name a parameter that follows it.
func (p *parser) typeParameters() (signature string) {
	if !p.accept("<") {
		return ""
	}
	start := p.tokens
	for range 2 {
		p.tokens = start
		signature = ""
		for !p.accept(">") {
			signature += p.typeParameter()
			p.accept(",")
		}
	}
	return "<" + signature + ">"
}

// interfaces holds the descriptors of those of all lists, the class library's included.
var interfaces = map[string]bool{}

var packageOrInterface = regexp.MustCompile(`(?m)^package (?:@\S+ )*(\S+) \{|^  \S.* interface ([\w.]+)`)

func noteInterfaces(list string) {
	packageName := ""
	for _, match := range packageOrInterface.FindAllStringSubmatch(list, -1) {
		if match[1] != "" {
			packageName = match[1]
		} else {
			interfaces[descriptorOf(packageName+"."+match[2])] = true
		}
	}
}

func (p *parser) typeParameter() (signature string) {
	name := p.next()
	p.scope[name] = object
	if !p.accept("extends") {
		return name + ":" + object
	}
	bound := p.typ()
	p.scope[name] = bound.descriptor
	signature = name + ":" + bound.signature
	if interfaces[bound.descriptor] { // The place of the bound that is a class stays empty.
		signature = name + "::" + bound.signature
	}
	for p.accept("&") {
		signature += ":" + p.typ().signature
	}
	return signature
}

func (p *parser) class(packageName string, others map[string]*class) *class {
	flags := p.modifiers()
	kind := p.next()
	name := strings.ReplaceAll(p.next(), ".", "$")
	self := descriptorOf(packageName + "." + name)
	if end := strings.LastIndexByte(name, '$'); end >= 0 {
		maps.Copy(p.scope, others[name[:end]].scope)
		if kind == "enum" {
			flags += "s"
		}
	}
	supertypes := javaType{signature: p.typeParameters()}
	c := &class{scope: p.scope}
	switch {
	case kind == "enum":
		flags += "fe"
		supertypes.append(javaType{"Ljava/lang/Enum;", "Ljava/lang/Enum<" + self + ">;"})
		c.members = []row{{"values", "ps", "()[" + self}, {"valueOf", "ps", "(Ljava/lang/String;)" + self}}
	case kind == "@interface":
		flags += "ain"
		supertypes.append(plain(object + "Ljava/lang/annotation/Annotation;"))
	case kind == "interface":
		flags += "ai"
		supertypes.append(plain(object))
	case p.peek() != "extends":
		supertypes.append(plain(object))
	}
	supertypes.append(p.typesUntil("{"))
	c.row = row{name, flags, supertypes.descriptor, supertypes.generic()}
	if end := strings.LastIndexByte(self, '$'); end >= 0 && !strings.Contains(flags, "s") {
		c.outerInstance = self[:end] + ";"
	}
	return c
}

func (p *parser) member(c *class) row {
	maps.Copy(p.scope, c.scope)
	kind := p.next()
	flags := p.modifiers()
	if kind == "ctor" || kind == "method" {
		return p.method(c, flags, kind == "ctor")
	}
	if kind == "enum_constant" {
		flags += "e"
	}
	t := p.typ()
	field := row{p.next(), flags, t.descriptor, t.generic()}
	if p.accept("=") {
		field[4] = literal(strings.Join(p.tokens[:len(p.tokens)-1], ""))
	}
	return field
}

func (p *parser) method(c *class, flags string, isConstructor bool) row {
	t := javaType{signature: p.typeParameters()}
	result := plain("V")
	if !isConstructor {
		result = p.typ()
	}
	name := p.next()
	t.append(plain(p.next()))
	if strings.Contains(strings.Join(p.tokens, ""), "...)") {
		flags += "v"
	}
	t.append(p.typesUntil(")"))
	t.append(plain(")"))
	t.append(result)
	if strings.Contains(c.row[1], "i") && !strings.ContainsAny(flags, "dsa") {
		flags += "a"
	}
	method := row{name, strings.ReplaceAll(flags, "d", ""), t.descriptor, t.generic()}
	if isConstructor {
		method[0] = "<init>"
		method[2] = "(" + c.outerInstance + t.descriptor[1:]
	}
	if p.accept("throws") {
		method[4] = p.typesUntil(";").descriptor
	}
	return method
}

// specialValues has those that are not written as Go's strconv reads them.
var specialValues = map[string]string{
	"true": "1", "false": "0", "(0.0f/0.0f)": "NaN", "(1.0f/0.0f)": "Inf", "(-1.0f/0.0f)": "-Inf",
	"(0.0/0.0)": "NaN", "(1.0/0.0)": "Inf", "(-1.0/0.0)": "-Inf",
}

func literal(java string) string {
	if special := specialValues[java]; special != "" {
		return special
	}
	if java[0] != '"' {
		return strings.TrimRight(java, "fL")
	}
	text, err := strconv.Unquote(strings.ReplaceAll(java, `\'`, "'"))
	if err != nil {
		log.Fatalf("%s: %v", java, err)
	}
	return strconv.QuoteToASCII(text)
}
