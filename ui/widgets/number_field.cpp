#include "ui/widgets/number_field.h"

#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace ql {

namespace {

constexpr int percentDecimals = 13;

/// Such as 1,500 in English or 1.500 in German, which as a decimal would be a thousand times too small.
bool looksGrouped(const QString& text) {
    static const QRegularExpression thousands(R"(^\s*[1-9]\d{0,2}([.,])\d{3}(?!\d))");
    const QRegularExpressionMatch match = thousands.match(text.normalized(QString::NormalizationForm_KC));
    return match.hasMatch() && match.captured(1) == QLocale().groupSeparator();
}

} // namespace

NumberField::NumberField(const Domain& domain, QWidget* parent) : QDoubleSpinBox(parent) {
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setFocusPolicy(Qt::StrongFocus);
    setDomain(domain);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { mark({}); });
    connect(this, &QDoubleSpinBox::valueChanged, this, [this] { mark({}); });
}

void NumberField::setDomain(const Domain& domain) {
    const QSignalBlocker quiet(this);
    isShare_ = domain.kind == ValueKind::Share;
    typed_ = isShare_ ? Domain{ValueKind::Number, domain.min * 100, domain.max * 100} : domain;
    setDecimals(typed_.decimals().value_or(percentDecimals));
    setRange(typed_.min, typed_.max);
    const QString seconds = domain.kind == ValueKind::Seconds ? Text::tr("%1 s").arg(QString()) : QString();
    setSuffix(isShare_ ? Text::tr("%1%").arg(QString()) : seconds);
}

double NumberField::number() const {
    // Dividing by 100 would make 0.07000000000000001 of 7 %.
    return isShare_ ? (QString::number(value(), 'f', percentDecimals) + "e-2").toDouble() : value();
}

void NumberField::setNumber(double number) {
    const QSignalBlocker quiet(this);
    setValue(isShare_ ? number * 100 : number);
    mark({});
}

QString NumberField::confirmAllIn(QWidget& form) {
    return confirm(form.findChildren<NumberField*>());
}

QString NumberField::confirmVisibleIn(QWidget& window) {
    QList<NumberField*> fields = window.findChildren<NumberField*>();
    fields.removeIf([](const NumberField* field) { return !field->isVisible(); });
    return confirm(fields);
}

QString NumberField::confirm(const QList<NumberField*>& fields) {
    for (NumberField* field : fields) {
        if (field->isHidden() || !field->isEnabled()) {
            continue;
        }
        if (QString complaint = field->complaint(); !complaint.isEmpty()) {
            field->mark(complaint);
            return complaint;
        }
        field->interpretText();
    }
    return {};
}

QValidator::State NumberField::validate(QString& text, int& /*position*/) const {
    // Nothing is `Invalid`: swallowing a key would turn -5 into 5.
    bool isNumber = false;
    const double typed = digitsOf(text).toDouble(&isNumber);
    const bool fits = isNumber && !looksGrouped(text) && (typed == value() || typed_.containsExactly(typed));
    return fits ? QValidator::Acceptable : QValidator::Intermediate;
}

double NumberField::valueFromText(const QString& text) const {
    return digitsOf(text).toDouble();
}

QString NumberField::textFromValue(double value) const {
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(value, 'f', QLocale::FloatingPointShortest);
}

bool NumberField::event(QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isLeft =
        event->type() == QEvent::FocusOut || event->type() == QEvent::Hide || event->type() == QEvent::Show;
    const QString refusal = isEnter || isLeft ? complaint() : QString();
    if (refusal.isEmpty()) {
        return QDoubleSpinBox::event(event);
    }
    if (isLeft) { // A spin box then puts its old value back, in silence.
        const QString typed = text();
        QDoubleSpinBox::event(event);
        lineEdit()->setText(typed);
    }
    mark(refusal);
    if (isEnter || (event->type() == QEvent::FocusOut && isVisible() && isActiveWindow())) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), toolTip(), this);
    }
    return true;
}

void NumberField::wheelEvent(QWheelEvent* event) {
    event->ignore(); // Scrolling past a field must not change it.
}

QString NumberField::digitsOf(const QString& text) const {
    QString digits = text;
    digits = digits.remove(suffix().trimmed()).normalized(QString::NormalizationForm_KC);
    return digits.remove(u' ').replace(u',', u'.').replace(u'。', u'.');
}

QString NumberField::complaint() const {
    if (hasAcceptableInput() || digitsOf(text()).isEmpty()) {
        return {};
    }
    return Text::tr("%1 cannot be %2.").arg(accessibleName(), cleanText()) + u' ' +
           (looksGrouped(text()) ? Text::tr("Use no thousands separator.") : expectationText(typed_));
}

void NumberField::mark(const QString& complaint) {
    parts::setLook(this, complaint.isEmpty() ? "" : "wrong");
    setToolTip(complaint.isEmpty() ? QString() : "<p>" + complaint.toHtmlEscaped());
    setAccessibleDescription(complaint);
}

} // namespace ql
