#include "tests/support/suite.h"
#include "ui/text/markdown.h"

namespace ql::test {

class MarkdownTest : public QObject {
    Q_OBJECT

private slots:
    void setsCommonMark() {
        QCOMPARE(
            htmlOf("# A\n\n3. *b* `c`\n   - **d**").remove(u'\n'),
            "<h4>A</h4><ol start=\"3\"><li><em>b</em> <code>c</code><ul><li><strong>d</strong></li></ul></li></ol>");
        QCOMPARE(plainTextOf("```\nif a < b:\n    x = ![c](d)\n```"), "if a < b:\n    x = ![c](d)");
    }

    void nothingInATextBecomesATagOrReachesOutside() {
        for (const QString text :
             {"<img src=\"a.png\">", "<script>x</script>", "<!-- x -->", "![a](b.png)", "a < b & c"}) {
            QCOMPARE(htmlOf(text), "<p>" + text.toHtmlEscaped() + "</p>");
            QCOMPARE(plainTextOf(text), text);
        }
        QCOMPARE(htmlOf("&lt;b&#62; [a](b.html \"c>\") <file:d> [![e][f]](g)\n\n[f]: h.png '>'"),
                 "<p>&lt;b&gt; a file:d ![e](h.png)</p>");
    }
};

const bool markdownTest = registered<MarkdownTest>();

} // namespace ql::test

#include "markdown_test.moc"
