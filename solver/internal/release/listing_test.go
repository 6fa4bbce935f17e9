package release

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// listing gives the API of some packages as sorted lines, one for each thing
// that an importer can rely on. Adding to the API only adds lines, except that
// an interface is one line, because a new method breaks its implementations.
func listing(packages []*types.Package) []string {
	l := lister{aliases: map[*types.TypeName]string{}}
	var objects []types.Object
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				objects = append(objects, object)
				l.noteAlias(object)
			}
		}
	}
	for _, object := range objects {
		l.list(object)
	}
	slices.Sort(l.lines)
	return l.lines
}

type lister struct {
	aliases map[*types.TypeName]string // the public names of internal types
	lines   []string
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }

// qualifier hides where an internal type lives, since no importer can name it.
func qualifier(pkg *types.Package) string {
	if isInternal(pkg.Path()) {
		return "internal"
	}
	return pkg.Path()
}

func fullName(object types.Object) string { return object.Pkg().Path() + "." + object.Name() }

func (l *lister) noteAlias(object types.Object) {
	name, ok := object.(*types.TypeName)
	if !ok || !name.IsAlias() {
		return
	}
	if named, ok := types.Unalias(name.Type()).(*types.Named); ok && named.Obj().Pkg() != nil && isInternal(named.Obj().Pkg().Path()) {
		l.aliases[named.Obj()] = fullName(name)
	}
}

func (l *lister) add(format string, args ...any) {
	l.lines = append(l.lines, fmt.Sprintf(format, args...))
}

func (l *lister) list(object types.Object) {
	name := fullName(object)
	switch object := object.(type) {
	case *types.Const:
		l.add("%s const %s = %s", name, l.spell(object.Type()), object.Val().ExactString())
	case *types.Var:
		l.add("%s var %s", name, l.spell(object.Type()))
	case *types.Func:
		l.add("%s %s", name, l.spell(object.Type()))
	case *types.TypeName:
		l.listType(name, types.Unalias(object.Type()))
	}
}

func (l *lister) listType(name string, t types.Type) {
	switch under := t.Underlying().(type) {
	case *types.Interface:
		var methods []string
		for method := range under.Methods() {
			methods = append(methods, method.Name()+" "+l.spell(method.Type()))
		}
		l.add("%s interface { %s }", name, strings.Join(methods, "; "))
		return
	case *types.Struct:
		l.add("%s struct", name)
		if types.Comparable(t) {
			l.add("%s comparable", name)
		}
		l.listFields(name, under)
	default:
		l.add("%s type %s", name, l.spell(under))
	}
	l.listMethods(name, "method", t)
	l.listMethods(name, "pointer method", types.NewPointer(t))
}

func (l *lister) listFields(name string, s *types.Struct) {
	for field := range s.Fields() {
		if !field.Exported() {
			continue
		}
		kind := "field"
		if field.Embedded() {
			kind = "embedded"
		}
		l.add("%s.%s %s %s", name, field.Name(), kind, l.spell(field.Type()))
	}
}

func (l *lister) listMethods(name, kind string, receiver types.Type) {
	for method := range types.NewMethodSet(receiver).Methods() {
		if method.Obj().Exported() {
			l.add("%s.%s %s %s", name, method.Obj().Name(), kind, l.spell(method.Type()))
		}
	}
}

// spell writes a type without what may change freely: the names of parameters,
// and whether it is reached through an alias.
func (l *lister) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return "*" + l.spell(t.Elem())
	case *types.Slice:
		return "[]" + l.spell(t.Elem())
	case *types.Signature:
		parameters := l.spellAll(t.Params())
		if t.Variadic() {
			parameters += "..."
		}
		return fmt.Sprintf("func(%s) (%s)", parameters, l.spellAll(t.Results()))
	case *types.Named:
		if public, ok := l.aliases[t.Obj()]; ok {
			return public
		}
	}
	return types.TypeString(types.Unalias(t), qualifier)
}

func (l *lister) spellAll(tuple *types.Tuple) string {
	var spelled []string
	for variable := range tuple.Variables() {
		spelled = append(spelled, l.spell(variable.Type()))
	}
	return strings.Join(spelled, ", ")
}
