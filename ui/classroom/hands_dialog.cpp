#include "ui/classroom/hands_dialog.h"

#include "ui/text/markdown.h"
#include "ui/text/text.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

namespace ql {

void askForHands(QWidget* parent, const ChoiceQuestion& question, const StepTexts& texts,
                 const std::function<void(const QList<Count>&)>& take) {
    constexpr double mostHands = 1000;
    auto* dialog = new FormDialog(parent, Text::tr("Count hands"), Text::tr("Show the spread"));
    dialog->setObjectName("handsDialog");
    // It covers the slide, so the class must be able to read the question and its options here.
    dialog->setStyleSheet("* { font-size: 22px; }");
    dialog->layout()->addItem(new QSpacerItem(std::min(860, parent->width() * 5 / 6), 0));
    dialog->addNote(plainTextOf(texts("text").section("\n\n", -1)));
    QList<NumberField*> fields;
    for (const QString& option : question.options) {
        const QChar letter(u'A' + static_cast<int>(fields.size()));
        auto* field = new NumberField({ValueKind::Whole, 0, mostHands});
        field->setObjectName(QString("hands") + letter);
        field->setAccessibleName(letter);
        QLabel* words = parts::paragraph();
        words->setText(plainTextOf(texts(option)));
        auto* row = new QWidget;
        auto* layout = parts::layOut<QHBoxLayout>(row, 0, 10);
        layout->addWidget(field);
        layout->addWidget(words, 1);
        dialog->addRow(letter, row);
        fields << field;
    }
    dialog->onProceed([=] {
        QList<Count> hands;
        std::ranges::transform(fields, std::back_inserter(hands),
                               [](const NumberField* field) { return std::llround(field->number()); });
        dialog->accept();
        take(hands);
    });
    fields.front()->setFocus();
    fields.front()->selectAll();
    dialog->open();
}

} // namespace ql
