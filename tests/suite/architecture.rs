//! Modules depend one way, as docs/architecture.md says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::support::project_file;

type Graph = BTreeMap<String, BTreeSet<String>>;

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            path.extension().filter(|it| *it == "rs").map(|_| path.into()).into_iter().collect()
        }
    }
}

/// Every path in some code, with `{ }` written out.
fn paths_in(code: &str) -> Vec<Vec<String>> {
    let code = code.lines().map(|line| line.split("//").next().unwrap()).join(" ");
    let spaced = code.replace("::", " :: ");
    let spaced: String = spaced
        .chars()
        .map(|c| if c.is_alphanumeric() || "_:".contains(c) { c.into() } else { format!(" {c} ") })
        .collect();
    let (mut paths, mut path, mut prefixes) = (Vec::new(), Vec::new(), Vec::new());
    for (before, token) in [""].into_iter().chain(spaced.split_whitespace()).tuple_windows() {
        match (before, token) {
            (_, "::") => {}
            ("::", "{") => prefixes.push(path.clone()),
            ("::", name) => path.push(name.to_owned()),
            (_, name) => {
                paths.push(std::mem::take(&mut path));
                prefixes.truncate(prefixes.len().saturating_sub((name == "}").into()));
                path = prefixes.last().cloned().unwrap_or_default();
                path.push(name.to_owned());
            }
        }
    }
    for path in &mut paths {
        path.pop_if(|last| !last.starts_with(char::is_alphabetic));
    }
    paths.retain(|path| path.len() > 1);
    paths
}

/// Which of the modules in `parent` import which others. `root` is the crate's `src`.
fn imports(root: &str, parent: &[&str]) -> Graph {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let (mut graph, mut exports) = (Graph::new(), BTreeMap::new());
    for file in sources(&root.join(parent.join("/"))) {
        let module = file.strip_prefix(&root).unwrap().with_extension("");
        let mut module = module.iter().map(|part| part.to_str().unwrap().to_owned()).collect_vec();
        module.pop_if(|last| ["mod", "lib", "main"].contains(&last.as_str()));
        let paths = paths_in(&std::fs::read_to_string(&file).unwrap());
        let is_anchor = |part: &String| ["crate", "super", "self"].contains(&part.as_str());
        let Some(own) = module.get(parent.len()) else {
            for path in paths {
                let source = path.iter().find(|part| !is_anchor(part)).cloned();
                exports.insert(path[path.len() - 1].clone(), source.unwrap_or_default());
            }
            continue;
        };
        let found = graph.entry(own.clone()).or_default();
        for path in paths.iter().filter(|path| is_anchor(&path[0]) && path[0] != "self") {
            let ups = path.iter().take_while(|part| *part == "super").count();
            let start = if ups == 0 { 0 } else { module.len().saturating_sub(ups) };
            let whole = [&module[..start], &path[ups.max(1)..]].concat();
            if whole.iter().take(parent.len()).eq(parent) {
                found.extend(whole.get(parent.len()).cloned());
            }
        }
    }
    // An item that the parent re-exports stands for the module that it comes from.
    let modules: BTreeSet<String> = graph.keys().cloned().collect();
    for (own, imported) in &mut graph {
        let source = |name| modules.get(name).or_else(|| modules.get(exports.get(name)?));
        *imported = imported.iter().filter_map(source).filter(|it| *it != own).cloned().collect();
    }
    graph
}

/// The modules that are in a cycle, or depend on one: those that no topological order reaches.
fn in_cycles(mut graph: Graph) -> Graph {
    loop {
        let left: BTreeSet<String> = graph.keys().cloned().collect();
        graph.retain(|_, imported| !imported.is_disjoint(&left));
        if graph.len() == left.len() {
            return graph;
        }
    }
}

fn quoted(text: &str) -> impl Iterator<Item = String> {
    text.split('`').skip(1).step_by(2).map(str::to_owned)
}

#[test]
fn no_modules_import_each_other() {
    let parents: [(&str, &[&str]); 4] = [
        ("engine/src", &[]),
        ("engine/src", &["analysis"]),
        ("session/src", &[]),
        ("cli/src", &[]),
    ];
    for (root, parent) in parents {
        let graph = imports(root, parent);
        assert!(graph.values().any(|imported| !imported.is_empty()), "nothing read in {root}");
        assert_eq!(in_cycles(graph), Graph::new(), "in {root} {parent:?}");
    }
}

#[test]
fn the_engine_imports_only_what_the_manual_allows() {
    let manual = project_file("docs/architecture.md");
    let (_, table) = manual.split_once("| Module | Holds | May import |").unwrap();
    let rows = table.lines().skip(2).take_while(|line| line.starts_with('|'));
    let names = |cell: &str| quoted(cell).collect();
    let (mut allowed, mut above) = (Graph::new(), BTreeSet::new());
    for row in rows {
        let cells = row.split('|').collect_vec();
        let (module, mut may): (BTreeSet<_>, BTreeSet<_>) = (names(cells[1]), names(cells[3]));
        if let Some((_, but)) = cells[3].split_once("all above") {
            may = &above - &names(but);
        }
        allowed.extend(module.iter().map(|name| (name.clone(), may.clone())));
        above.extend(module);
    }
    let graph = imports("engine/src", &[]);
    assert_eq!(graph.keys().collect_vec(), allowed.keys().collect_vec());
    for (module, imported) in &graph {
        assert_eq!(imported - &allowed[module], BTreeSet::new(), "`{module}` may not import these");
    }
}

#[test]
fn the_session_and_the_program_import_in_the_manuals_order() {
    let manual = project_file("docs/architecture.md");
    for root in ["session/src", "cli/src"] {
        let row = manual.lines().find_map(|line| line.strip_prefix(&format!("| `{root}/` |")));
        let graph = imports(root, &[]);
        for [early, late] in quoted(row.unwrap()).collect_vec().iter().array_combinations() {
            assert!(!graph[early].contains(late), "in {root}, `{early}` imports `{late}`");
        }
    }
}

#[test]
fn the_scan_finds_grouped_imports_and_cycles() {
    let paths = paths_in("use crate::{a, b::{C, d}}; // crate::e\nfn f() { super::g::h(); }");
    let paths = paths.iter().map(|path| path.join("::")).collect_vec();
    for path in ["crate::a", "crate::b::C", "crate::b::d", "super::g::h"] {
        assert!(paths.contains(&path.to_owned()), "{paths:?}");
    }
    assert!(!paths.iter().any(|path| path.ends_with("::e") || path.ends_with("::f")), "{paths:?}");
    // `execute` reaches `reply` only through names such as `crate::Reply`.
    assert!(imports("session/src", &[])["execute"].contains("reply"));
    let graph = |edges: &[(&str, &str)]| -> Graph {
        edges.iter().map(|&(from, to)| (from.to_owned(), [to.to_owned()].into())).collect()
    };
    assert_eq!(in_cycles(graph(&[("a", "b"), ("b", "a"), ("c", "d")])).len(), 2);
}
