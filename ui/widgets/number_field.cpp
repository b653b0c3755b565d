#include "ui/widgets/number_field.h"

#include "ui/text/text.h"

#include <QRegularExpression>
#include <QWheelEvent>

namespace ql {

NumberField::NumberField(const Domain& domain, QWidget* parent) : QDoubleSpinBox(parent) {
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setFocusPolicy(Qt::StrongFocus);
    setDomain(domain);
}

void NumberField::setDomain(const Domain& domain) {
    const QSignalBlocker quiet(this);
    factor_ = domain.kind == ValueKind::Share ? 100 : 1;
    setDecimals(domain.kind == ValueKind::Whole ? 0 : 3);
    setRange(domain.min * factor_, domain.max * factor_);
    const QString seconds = domain.kind == ValueKind::Seconds ? Text::tr("%1 s").arg(QString()) : QString();
    setSuffix(domain.kind == ValueKind::Share ? Text::tr("%1%").arg(QString()) : seconds);
}

void NumberField::setNumber(double number) {
    const QSignalBlocker quiet(this);
    setValue(number * factor_);
}

QValidator::State NumberField::validate(QString& text, int& /*position*/) const {
    static const QRegularExpression shape(R"(^\d*(\.\d*)?$)");
    const QString digits = digitsOf(text);
    if (!shape.match(digits).hasMatch()) {
        return QValidator::Invalid;
    }
    bool isNumber = false;
    const double typed = digits.toDouble(&isNumber);
    const bool fits =
        isNumber && typed >= minimum() && typed <= maximum() && (decimals() > 0 || typed == std::floor(typed));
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

void NumberField::wheelEvent(QWheelEvent* event) {
    event->ignore(); // Scrolling past a field must not change it.
}

QString NumberField::digitsOf(const QString& text) const {
    QString digits = text;
    digits = digits.remove(suffix().trimmed()).normalized(QString::NormalizationForm_KC);
    return digits.remove(u' ').replace(u',', u'.').replace(u'。', u'.');
}

} // namespace ql
