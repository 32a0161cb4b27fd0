package android.text.util;

import android.text.TextUtils;
import java.util.Objects;

public class Rfc822Token {

    private String name;
    private String address;
    private String comment;

    public Rfc822Token(String name, String address, String comment) {
        this.name = name;
        this.address = address;
        this.comment = comment;
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public String getAddress() {
        return address;
    }

    public void setAddress(String address) {
        this.address = address;
    }

    public String getComment() {
        return comment;
    }

    public void setComment(String comment) {
        this.comment = comment;
    }

    public static String quoteNameIfNecessary(String name) {
        return name.matches("[a-zA-Z0-9 ]*") ? name : '"' + quoteName(name) + '"';
    }

    public static String quoteName(String name) {
        return name.replaceAll("[\"\\\\]", "\\\\$0");
    }

    public static String quoteComment(String comment) {
        return comment.replaceAll("[()\\\\]", "\\\\$0");
    }

    @Override
    public String toString() {
        return (
            (TextUtils.isEmpty(name) ? "" : quoteNameIfNecessary(name) + " ") +
            (TextUtils.isEmpty(comment) ? "" : "(" + quoteComment(comment) + ") ") +
            (TextUtils.isEmpty(address) ? "" : "<" + address + ">")
        );
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof Rfc822Token token &&
            Objects.equals(name, token.name) &&
            Objects.equals(address, token.address) &&
            Objects.equals(comment, token.comment)
        );
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, address, comment);
    }
}
