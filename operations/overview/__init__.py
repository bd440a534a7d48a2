"""The admin's first page: is it well, and is anyone playing?"""
