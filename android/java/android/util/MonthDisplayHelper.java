package android.util;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Calendar;

/** Lays a month out in six rows of seven days. Months count from 0, and days of the week are Calendar's. */
public class MonthDisplayHelper {

    private static final int WEEK = 7;

    private final int weekStartDay;
    private LocalDate first;

    public MonthDisplayHelper(int year, int month) {
        this(year, month, Calendar.SUNDAY);
    }

    public MonthDisplayHelper(int year, int month, int weekStartDay) {
        if (weekStartDay < Calendar.SUNDAY || weekStartDay > Calendar.SATURDAY) throw new IllegalArgumentException();
        this.weekStartDay = weekStartDay;
        first = LocalDate.of(year, 1, 1).plusMonths(month);
    }

    public int getYear() {
        return first.getYear();
    }

    public int getMonth() {
        return first.getMonthValue() - 1;
    }

    public int getWeekStartDay() {
        return weekStartDay;
    }

    public int getFirstDayOfMonth() {
        return (first.getDayOfWeek().getValue() % WEEK) + Calendar.SUNDAY;
    }

    public int getNumberOfDaysInMonth() {
        return first.lengthOfMonth();
    }

    public int getOffset() {
        return Math.floorMod(getFirstDayOfMonth() - weekStartDay, WEEK);
    }

    private LocalDate dateAt(int row, int column) {
        return first.plusDays((long) row * WEEK + column - getOffset());
    }

    public int[] getDigitsForRow(int row) {
        if (row < 0 || row > 5) throw new IllegalArgumentException("row " + row + " out of range (0-5)");
        int[] days = new int[WEEK];
        Arrays.setAll(days, column -> getDayAt(row, column));
        return days;
    }

    public int getDayAt(int row, int column) {
        return dateAt(row, column).getDayOfMonth();
    }

    public int getRowOf(int day) {
        return (day - 1 + getOffset()) / WEEK;
    }

    public int getColumnOf(int day) {
        return (day - 1 + getOffset()) % WEEK;
    }

    public void previousMonth() {
        first = first.minusMonths(1);
    }

    public void nextMonth() {
        first = first.plusMonths(1);
    }

    public boolean isWithinCurrentMonth(int row, int column) {
        return (
            row >= 0 && row <= 5 && column >= 0 && column < WEEK && dateAt(row, column).getMonth() == first.getMonth()
        );
    }
}
