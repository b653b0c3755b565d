#include "ui/course/glossary_dialog.h"

#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QLineEdit>
#include <QScrollArea>

namespace ql {

namespace {

QWidget* termCard(const Term& term) {
    QStringList others;
    for (const Language& language : languages) {
        if (&language != &currentLanguage()) {
            others << Text::tr("%1: %2").arg(QString::fromUtf8(language.name), toQString(term.name.at(language.code)));
        }
    }
    QFrame* card = parts::card();
    card->setObjectName("term");
    auto* column = parts::layOut<QVBoxLayout>(card, spacing::medium, 2);
    column->addWidget(parts::label("heading", [term] { return localized(term.name); }));
    column->addWidget(parts::paragraph("", [term] { return localized(term.meaning); }));
    column->addWidget(parts::paragraph("small", [others] { return others.join(u"   ·   "); }));
    return card;
}

} // namespace

const std::vector<Term>& builtInGlossary() {
    static const std::vector<Term> terms = readGlossary(":/lessons/glossary.toml");
    return terms;
}

void showGlossary(QWidget* parent, const Term* wanted) {
    QDialog* dialog = parts::dialog(parent, "glossaryDialog", Text::tr("Glossary"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(Text::tr("Search in any language"));
    search->setAccessibleName(search->placeholderText());
    QLabel* nothing = parts::label("muted", [] { return Text::tr("No term matches."); });

    std::vector<Term> terms = builtInGlossary();
    std::ranges::sort(terms, [](const Term& a, const Term& b) {
        return localized(a.name).toLower().localeAwareCompare(localized(b.name).toLower()) < 0;
    });
    if (wanted != nullptr) {
        std::ranges::stable_partition(terms, [wanted](const Term& term) { return term.name == wanted->name; });
        dialog->setAccessibleDescription(Text::tr("%1: %2").arg(localized(wanted->name), localized(wanted->meaning)));
    }
    auto* list = new QWidget;
    auto* cards = parts::layOut<QVBoxLayout>(list, 0, spacing::small);
    for (const Term& term : terms) {
        QWidget* card = termCard(term);
        if (wanted != nullptr && cards->count() == 0) {
            parts::setLook(card, "chosenOption");
        }
        cards->addWidget(card);
        QObject::connect(search, &QLineEdit::textChanged, card, [card, term](const QString& text) {
            card->setHidden(!matchesSearch(term, text, currentLanguage().code));
        });
    }
    QObject::connect(search, &QLineEdit::textChanged, nothing, [nothing, terms](const QString& text) {
        nothing->setHidden(std::ranges::any_of(
            terms, [&](const Term& term) { return matchesSearch(term, text, currentLanguage().code); }));
    });
    cards->addWidget(nothing);
    cards->addStretch();
    nothing->hide();

    QScrollArea* scroller = parts::scroller([] { return Text::tr("Glossary"); });
    scroller->setWidget(list);
    auto* column = parts::layOut<QVBoxLayout>(dialog, spacing::large, spacing::medium);
    column->addWidget(search);
    column->addWidget(scroller, 1);
    resizeZoomed(dialog, {620, 600});
    dialog->open();
}

} // namespace ql
