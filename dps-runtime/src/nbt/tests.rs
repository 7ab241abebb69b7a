use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Compound, Nbt, Node, Path, SizeLimits, Snbt, binary, compound};
use crate::failure::Failure;
use crate::id::Name;

const LIMITS: &SizeLimits = &SizeLimits::DEFAULT;

fn modern(text: &str) -> Nbt {
    Nbt::parse_all(text, Snbt::Modern).unwrap()
}

fn root(text: &str) -> Compound {
    modern(text).as_compound().unwrap().clone()
}

fn path(text: &str) -> Path {
    Path::parse_all(text, Snbt::Modern).unwrap()
}

#[test]
fn each_era_reads_its_own_literals() {
    const REFUSED: &str = "refused";
    let table = [
        // written, before 1.21.5, from 1.21.5
        ("-12", "-12", "-12"),
        ("TRUE", "1b", "1b"),
        ("0b", "0b", "0b"),
        ("300b", "\"300b\"", REFUSED),
        ("01", "\"01\"", REFUSED),
        ("1e3", "\"1e3\"", "1000.0d"),
        ("1.e7f", "1.0E7f", "1.0E7f"),
        ("-.0001", "-1.0E-4d", "-1.0E-4d"),
        ("1e99f", "Infinityf", REFUSED),
        ("2147483648", "\"2147483648\"", REFUSED),
        ("-9223372036854775808l", "-9223372036854775808L", "-9223372036854775808L"),
        ("0xFFub", "\"0xFFub\"", "-1b"),
        ("0b1_01s", "\"0b1_01s\"", "5s"),
        ("1_", "\"1_\"", REFUSED),
        ("[1,a,]", REFUSED, "[1,\"a\"]"),
        ("[B;1b,2]", REFUSED, "[B;1B,2B]"),
        ("[I;1L]", REFUSED, REFUSED),
        ("bool(2)", REFUSED, "1b"),
        ("uuid('B5-0-0-0-1')", REFUSED, "[I;181,0,0,1]"),
        (r#""\n\ud83d\ude00""#, REFUSED, r#""\n😀""#),
        (r#"{ 1:'"', a : "'" }"#, r#"{1:'"',a:"'"}"#, r#"{"1":'"',a:"'"}"#),
        ("{'':1}", REFUSED, REFUSED),
    ];
    for (written, legacy, modern) in table {
        for (syntax, expected) in [(Snbt::Legacy, legacy), (Snbt::Modern, modern)] {
            let printed = Nbt::parse_all(written, syntax).map(|tag| tag.snbt(syntax).to_string());
            assert_eq!(printed.as_deref().unwrap_or(REFUSED), expected, "{written} as {syntax:?}");
        }
    }
}

#[test]
fn macro_arguments_have_no_suffix_or_exponent() {
    let table = [
        ("1.1f", "1.100000023841858"),
        ("-0.5d", "-.5"),
        ("0d", "0"),
        ("12.0", "12"),
        ("1e20", "100000000000000000000"),
        ("1e-20", "0"),
        ("0.30000000000000004", ".3"),
        ("[1f]", "[1.0f]"),
    ];
    for (written, expected) in table {
        let mut argument = String::new();
        modern(written).write_as_argument(&mut argument, Snbt::Modern);
        assert_eq!(argument, expected);
    }
}

#[test]
fn pretty_keys_come_in_hash_map_order() {
    let tag = modern("{id:a,count:1,Slot:0b,'a b':[L;1]}");
    assert_eq!(tag.pretty(Snbt::Modern), r#"{"a b": [L; 1L], count: 1, Slot: 0b, id: "a"}"#);
}

#[test]
fn nesting_stops_at_512() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(Nbt::parse_all(&nested(513), Snbt::Modern).is_err());
    let mut storage = Compound::new();
    assert_eq!(path("a").set(&mut storage, &modern(&nested(511)), LIMITS), Ok(1));
    assert!(path("a").set(&mut storage, &modern(&nested(512)), LIMITS).is_err());
}

#[test]
fn a_list_that_holds_itself_again_and_again_is_fatal() {
    let mut storage = root("{a:[1]}");
    let failure = (0..64).find_map(|_| {
        let list = path("a").get(&storage);
        path("a").insert(&mut storage, -1, &list, LIMITS).err()
    });
    assert!(matches!(failure, Some(Failure::Fatal(_))));
}

#[test]
fn a_write_that_changes_nothing_keeps_data_shared() {
    let original = root("{a:{b:[{c:1}]}}");
    let mut copy = original.clone();
    assert_eq!(path("a.b[0].c").set(&mut copy, &Nbt::Int(1), LIMITS), Ok(0));
    assert_eq!(path("a.b[{c:1}]").merge(&mut copy, &[modern("{c:1}")], LIMITS), Ok(0));
    assert_eq!(path("a.b[].d").remove(&mut copy), 0);
    assert!(copy.ptr_eq(&original));
    assert_eq!(path("a.b[0].c").set(&mut copy, &Nbt::Int(2), LIMITS), Ok(1));
    assert_eq!((original, copy), (root("{a:{b:[{c:1}]}}"), root("{a:{b:[{c:2}]}}")));
}

#[test]
fn a_decode_error_points_at_its_key() {
    let text = r#"{"a": 1, "pools": [{}, {"x": "]", "rolls": "many"}]}"#;
    let document = Nbt::from_json(&serde_json::from_str(text).unwrap());
    let pools = Node::root(&document).field("pools").unwrap();
    let error = pools.list(|pool| pool.or("rolls", 1, Node::int)).unwrap_err();
    assert_eq!(error.to_string(), r#"in `pools[1].rolls`: expected a number, found "many""#);
    assert_eq!(&text[error.span_in_json(text)], r#""rolls": "many""#);
}

#[test]
fn binary_nesting_is_refused_before_it_is_read() {
    let error = binary::from_bytes::<Compound>(&[10, 0, 0].repeat(100_000)).unwrap_err();
    assert!(error.to_string().contains("nested"));
}

fn any_tag() -> impl Strategy<Value = Nbt> {
    let text = |min| vec(any::<char>(), min..6).prop_map(String::from_iter);
    let leaf = prop_oneof![
        any::<i8>().prop_map(Nbt::from),
        any::<i16>().prop_map(Nbt::from),
        any::<i32>().prop_map(Nbt::from),
        any::<i64>().prop_map(Nbt::from),
        any::<f32>().prop_map(Nbt::from),
        any::<f64>().prop_map(Nbt::from),
        text(0).prop_map(Nbt::from),
        vec(any::<i8>(), 0..4).prop_map(Nbt::from),
        vec(any::<i32>(), 0..4).prop_map(Nbt::from),
        vec(any::<i64>(), 0..4).prop_map(Nbt::from),
    ];
    leaf.prop_recursive(3, 40, 6, move |tag| {
        let entry = (text(1).prop_map(|key| Name::new(&key)), tag.clone());
        prop_oneof![
            vec(tag, 0..5).prop_map(Nbt::from),
            vec(entry, 0..16).prop_map(|entries| Compound::from_iter(entries).into()),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn snbt_round_trips(tag in any_tag()) {
        prop_assert_eq!(modern(&tag.to_string()), tag);
    }

    #[test]
    fn binary_round_trips(tag in any_tag()) {
        let root = compound! { "tag" => tag, "wrapped" => vec![Nbt::from(compound! { "" => 1 })] };
        let bytes = binary::to_bytes(&root).unwrap();
        prop_assert!(binary::from_bytes::<Compound>(&bytes[..bytes.len() - 1]).is_err());
        prop_assert_eq!(binary::from_bytes::<Compound>(&bytes).unwrap(), root);
    }

    #[test]
    fn a_compound_behaves_as_a_map(edits in vec((0..40u8, any::<bool>()), 0..120)) {
        let (mut compound, mut model) = (Compound::new(), std::collections::BTreeMap::new());
        for (step, (key, insert)) in (0..).zip(edits) {
            let key = Name::new(&key.to_string());
            if insert || step < 20 {
                prop_assert_eq!(compound.insert(key, step), model.insert(key, Nbt::Int(step)));
            } else {
                prop_assert_eq!(compound.remove(key), model.remove(&key));
            }
        }
        prop_assert_eq!(compound, model.into_iter().collect::<Compound>());
    }
}
