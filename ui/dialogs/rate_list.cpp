#include "ui/dialogs/rate_list.h"

#include "core/model/settings.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace ql {

QString rateListText(const std::vector<Rate>& rates) {
    QStringList numbers;
    for (const Rate rate : rates) {
        numbers << QString::number(rate.perMinute(), 'f', QLocale::FloatingPointShortest);
    }
    return numbers.join(u", ");
}

std::variant<std::vector<Rate>, QString> parseRateList(const QString& typed) {
    static const QRegularExpression separators(R"(,?[\s;/、\[\]]+|,$)");
    QString text = typed;
    const QStringList words =
        text.replace(u'，', u' ').normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts);
    std::vector<Rate> rates;
    for (const QString& word : words) {
        if (word.count(u',') == 1) {
            return Text::tr("Is %1 one number or two? Write a decimal point, or a space after the comma.").arg(word);
        }
        for (const QString& number : word.split(u',')) {
            bool isNumber = false;
            const double rate = number.toDouble(&isNumber);
            if (!isNumber || !domains::orderRate.contains(rate)) {
                return Text::tr("%1 is not a number of orders.").arg(word);
            }
            if (!domains::orderRate.containsExactly(rate)) {
                return problemText(
                    {Problem::Kind::BadValue, std::string(orderRateKey), number.toStdString(), {}, domains::orderRate});
            }
            rates.push_back(Rate::perMinute(rate));
        }
    }
    return rates;
}

} // namespace ql
