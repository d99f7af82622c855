//! Keeps solutions in the host's cache folder. A file is named after its rules, so a new build
//! replaces an old one's. It is used only if its rules, its build and its checksum are all right.

mod stream;

use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_128;

use self::stream::{Reader, Writer};
use super::Solution;
use super::atlas::Atlas;
use super::backward::Solved;
use super::best::Strategy;
use super::caps::{Caps, Gauge};
use super::codec::Codec;
use super::figures::Figure;
use super::layering::{LayerId, Layering};
use super::odds::Estimates;
use super::shortcuts::Shortcuts;
use super::values::{DoubleDouble, Values};
use crate::compile::Ruleset;
use crate::diagnostics::{Fault, Result};
use crate::files::Metadata;

#[doc(hidden)]
impl Solution {
    /// Writes it to the cache, for `perfect` and for hints, and gives the file.
    pub fn keep(&self) -> Result<PathBuf> {
        if !self.has_choices() {
            return Err(Fault::new("this game has no choices, so there are no moves to keep"));
        }
        let (path, stamp) = path(&self.rules)
            .zip(stamp(&self.rules))
            .ok_or_else(|| Fault::new("there is no cache folder to keep the solution in"))?;
        let files = self.rules.file_system();
        files.make_folder_for(&path)?;
        files.write_with(&path, &|file| self.write(stamp, Writer::new(file)), true)?;
        Ok(path)
    }

    /// The solution that this build has kept for these rules, if it is whole.
    pub(crate) fn kept(rules: &Ruleset) -> Option<Self> {
        let path = path(rules)?;
        let Metadata::File(size) = rules.file_system().metadata(&path).ok()? else { return None };
        let refuse = |why| {
            let message = format!("`{}` is not used, because it {why}", path.display());
            rules.solve_host().inspect(|host| host.warn(&message));
        };
        load(rules, &path, size).map_err(refuse).ok()
    }
}

fn path(rules: &Ruleset) -> Option<PathBuf> {
    Some(rules.solve_host()?.cache_folder()?.join(format!("{:032x}.solution", fingerprint(rules))))
}

/// The flat YAML holds the board, the scripts, the players and the options.
fn fingerprint(rules: &Ruleset) -> u128 {
    xxh3_128(rules.to_yaml().as_bytes())
}

fn stamp(rules: &Ruleset) -> Option<[u128; 2]> {
    Some([rules.solve_host()?.build()?.into(), fingerprint(rules)])
}

fn load(rules: &Ruleset, path: &Path, size: u64) -> Result<Solution, &'static str> {
    const DAMAGED: &str = "is damaged";
    let file = rules.file_system().open(path).map_err(|_| "cannot be read")?;
    let mut reader = Reader::new(file, size);
    if Some(reader.exactly().ok_or(DAMAGED)?) != stamp(rules) {
        return Err("is from another build of the program, or for other rules");
    }
    Solution::read(rules, reader).ok_or(DAMAGED)
}

impl Solution {
    fn write(&self, stamp: [u128; 2], mut out: Writer<'_>) -> io::Result<()> {
        let Self { rules, caps, shortcuts, atlas, layers, start } = self;
        let Shortcuts { mirror, layering, ranks, margin } = *shortcuts;
        out.array(&stamp)?;
        out.array(&[mirror.into(), layering as u8, ranks.into(), margin.into()])?;
        let index = |gauge| Gauge::all(rules.world()).take_while(|&it| it != gauge).count() as u32;
        out.array(&caps.0.iter().map(|&(gauge, most)| [index(gauge), most]).collect_vec())?;
        out.array(&[start.unit])?;
        out.array(&start.figures.iter().map(|&(_, bounds)| bounds).collect_vec())?;
        let (bytes, starts) = atlas.codec.rests.parts();
        out.array(bytes)?;
        out.array(starts)?;
        out.array(&atlas.codec.images)?;
        out.array(&atlas.ids.iter().map(|id| id.0).collect_vec())?;
        for (keys, Solved { strategy, .. }) in atlas.keys.iter().zip(layers) {
            out.array(keys)?;
            write_values(&strategy.leads, &mut out)?;
            out.array(&strategy.distances)?;
            write_values(&strategy.throws, &mut out)?;
        }
        out.finish()
    }

    fn read(rules: &Ruleset, mut from: Reader) -> Option<Self> {
        let [mirror, layering, ranks, margin]: [u8; 4] = from.exactly()?;
        let layering = *Layering::ALL.get(usize::from(layering))?;
        let shortcuts =
            Shortcuts { mirror: mirror == 1, layering, ranks: ranks == 1, margin: margin == 1 };
        let cap =
            |[index, most]: [u32; 2]| Some((Gauge::all(rules.world()).nth(index as usize)?, most));
        let caps = Caps(from.array()?.into_iter().map(cap).collect::<Option<_>>()?);
        let ([unit], bounds) = (from.exactly()?, from.array()?);
        let (bytes, starts, images) = (from.array()?, from.array()?, from.array()?);
        let ids = from.array()?.into_iter().map(LayerId).collect_vec();
        let (mut keys, mut layers) = (Vec::new(), Vec::new());
        for _ in &ids {
            keys.push(from.array()?);
            let (leads, distances) = (read_values(&mut from)?, from.array()?);
            let strategy = Strategy { leads, distances, throws: read_values(&mut from)? };
            layers.push(Solved { strategy, ..Solved::default() });
        }
        from.finish()?;

        let mut codec = Codec::new(rules, shortcuts);
        codec.rests.restore(bytes, starts);
        codec.images = images;
        let figures = Figure::plan(rules, &caps, shortcuts, true).into_iter().zip(bounds).collect();
        let (atlas, start) = (Atlas { codec, ids, keys }, Estimates { figures, unit });
        Some(Self { rules: rules.clone(), caps, shortcuts, atlas, layers, start })
    }
}

fn write_values(values: &Values, out: &mut Writer<'_>) -> io::Result<()> {
    let precise = values.precise.iter().map(|(&node, it)| (node, it.map(DoubleDouble::parts)));
    let (nodes, precise): (Vec<_>, Vec<_>) = precise.unzip();
    out.array(&values.bounds)?;
    out.array(&nodes)?;
    out.array(&precise)
}

fn read_values(from: &mut Reader) -> Option<Values> {
    let (bounds, nodes) = (from.array()?, from.array::<usize>()?);
    let precise = from.array::<[[f64; 2]; 2]>()?.into_iter();
    let precise = nodes.into_iter().zip(precise.map(|it| it.map(DoubleDouble::from_parts)));
    Some(Values { bounds, precise: precise.collect() })
}
