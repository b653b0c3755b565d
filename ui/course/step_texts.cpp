#include "ui/course/step_texts.h"

#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/theme/theme.h"

#include <QLabel>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace ql {

QString factText(const Fact& fact) {
    if (fact.unit == Unit::Seconds) {
        return durationText(fromSeconds(fact.value)).replace(u' ', QChar::Nbsp);
    }
    return fact.unit == Unit::Percent ? percentText(fact.value / 100) : numberText(fact.value, 1);
}

QString StepTexts::operator()(const QString& key, const Facts& local) const {
    return placeholders_.fill(lesson_.text(currentLanguage().code, step_.id, key), local, factText);
}

int StepTexts::hintCount() const {
    int count = 0;
    while (lesson_.passage(currentLanguage().code, step_.id, QString("hint.%1").arg(count + 1)) != nullptr) {
        ++count;
    }
    return count;
}

QString lessonText(const Lesson& lesson, const QString& key, const QString& step) {
    return lesson.text(currentLanguage().code, step, key);
}

void setMarkdown(QLabel& label, const QString& markdown) {
    QTextDocument document;
    document.setDefaultFont(appFont(14));
    document.setMarkdown(QString(markdown).replace("![", "!\\["),
                         {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(0);
        format.setBottomMargin(block.next().isValid() ? 8 : 0);
        QTextCursor(block).setBlockFormat(format);
    }
    label.setTextFormat(Qt::RichText);
    label.setTextInteractionFlags(Qt::NoTextInteraction);
    label.setText(document.toHtml().replace("-qt-list-indent: 1;", "-qt-list-indent: 0; margin-left: 16px;"));
    label.setAccessibleName(document.toPlainText());
}

} // namespace ql
