//! Tests of word files in Markdown.

use super::{assert_silent, assert_warned, read_with};

#[test]
fn each_markdown_table_uses_its_own_header() {
    let first = "| Word | Meaning |\n|-|-|\n| ox | pulls |\n\n## More\n\n";
    for second in [
        "| # | Hint | Level | Word |\n|-|-|-|-|\n| 1 | swims | 2 | otter |",
        "| No | Animal | Does |\n|-|-|-|\n| 1 | otter | swims |",
        "Animal | Does\n--|--\notter | swims",
    ] {
        assert_silent(&[(&format!("{first}{second}"), "OTTER=swims|OX=pulls")]);
    }
    let borderless = "Word | Hint\n-|-\nox | pulls\ncat";
    assert_silent(&[(borderless, "CAT|OX=pulls")]);
    let numbered = format!("{first}| No | Film | Is |\n|-|-|-|\n| 1 | 3D | deep |");
    assert_silent(&[(&numbered, "3D=deep|OX=pulls")]);
    let below_another = "|a|b|\n|-|-|\n\n|x|y|\n|-|-|\n|swims|otter|";
    assert_eq!(read_with("--columns y,x", below_another).entries, "OTTER=swims");
    for link in ["[![a](b)](c)", "[Back][1]", "[1]: index.md", "[[Home]]"] {
        assert_silent(&[(&format!("{link}\n\n{first}"), "OX=pulls")]);
    }
}

#[test]
fn front_matter_and_the_stars_of_bold_text_are_ignored() {
    assert_silent(&[
        ("---\ntitle: Pets\n---\n- **otter**\n- ox", "OTTER|OX"),
        ("---\notter\n---\nox", "OTTER|OX"),
        ("| **Hint** | **Word** |\n|-|-|\n| a **sea** pet | **otter** |", "OTTER=a sea pet"),
        ("**word:** clue\n**otter:** swims", "OTTER=swims"),
        ("otter**\t2 ** 3 ** 4\nox**\to**", "OTTER=2 ** 3 ** 4|OX=o**"),
    ]);
    assert_warned(&[("---\na: b\n---\nox\ncat\na+b", "CAT|OX", "on line 6")]);
}

#[test]
fn text_outside_the_tables_gets_a_warning() {
    let table = "| Word | Clue |\n|-|-|\n| ox | pulls |\n";
    assert_warned(&[
        (&format!("{table}\n# More\notter: swims"), "OX=pulls", "line 6 was left out"),
        (&format!("{}{table}", "Text\n".repeat(11)), "OX=pulls", "line 1 to line 11 was left out"),
    ]);
}

#[test]
fn cells_are_read_as_github_shows_them() {
    let table = |rows| format!("| Word | Clue |\n| :-- | --: |\n{rows}");
    assert_silent(&[
        (&table("| [ox](a.md) | ~~a~~ `b \\| <i>` *c* \\*"), "OX=a b | <i> c *"),
        (&table("| ox | a |\n| --- | --- |\n\n| cat | # 1. a_b_c |"), "CAT=# 1. a_b_c|OX=a"),
        (&table("| inch | \" |\n| ditto | \" |"), "DITTO=\"|INCH=\""),
    ]);
    assert_warned(&[
        (&table("| ox | pulls | moos |"), "OX=pulls", "line 3 has more columns"),
        (&table("| ox | a |\n| cat | b |\nelk"), "CAT=b|ELK|OX=a", "line 5 is played"),
        ("| A | B | C |\n|-|-|-|\n| ox | pulls | farm |", "OX=pulls", "extra columns of line 3"),
    ]);
}
